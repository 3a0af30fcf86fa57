import {
  CONVENTION_NAMES,
  CONVENTIONS,
  type Convention,
} from '@/lib/conventions/apis';
import { axesFromBook, bookFromAxes } from '@/lib/conventions/axes';
import { axes } from '@/lib/drawing/guides';
import { point, type Marks } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { pictureIn } from '@/lib/drawing/picture-in';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { matrix, note } from '@/lib/figure/readouts';
import { difference } from '@/lib/inspect/difference';
import { followVertex } from '@/lib/inspect/vertex';
import { compose } from '@/lib/math/matrix';
import { placement, transformPoint } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import type { Shot } from '@/lib/pipeline/frame';
import { render } from '@/lib/pipeline/render';
import { packColor } from '@/lib/pipeline/target';
import { ROOF_TIP } from '../scenes/house';
import { routes, ROUTES_SIZE } from './routes';
import { cameraWith, IMAGE, LENS, YARD } from './yard';

const SAMPLE: Vec2 = [200, 150];

/** With the yard's own near, the tip's NDC z is −⅓ or ⅓, and halving would pass for negating. */
const CAMERA = cameraWith({ ...LENS, near: 1 });
/** The axes stand clear of the house, which would hide them at the origin. */
const SIGNPOST = placement({
  translate: [-0.9, 0, 2],
  scale: [0.6, 0.5, 0.55],
});

/** In the book's own numbers. */
const stage = (marks?: Marks) =>
  scene(IMAGE, { camera: CAMERA, solids: YARD, cull: 'back' }, marks);

function photograph(convention: Convention) {
  const change = axesFromBook(convention.world);
  const tip = transformPoint(change, ROOF_TIP);
  const frame = compose(SIGNPOST, bookFromAxes(convention.world));
  const picture = pictureIn(
    convention,
    stage([
      axes(frame, { behind: 'show' }),
      point(ROOF_TIP, {
        tone: 'accent',
        term: 'tip',
        label: 'roof tip',
        side: 'nw',
      }),
    ]),
  );
  return { picture, journey: followVertex(tip, picture.shot.camera, IMAGE) };
}

const ROUTES = Object.values(CONVENTIONS).map((convention) => ({
  name: convention.name,
  journey: photograph(convention).journey,
}));

const pixelsOf = (shot: Shot) => render({ ...shot, size: SAMPLE }).target;

export default defineFigure({
  title:
    'Six conventions take the roof tip by different numbers to the same pixel.',
  params: { convention: choice('Convention', 'direct3d', CONVENTION_NAMES) },
  presets: {
    opengl: { convention: 'opengl' },
    vulkan: { convention: 'vulkan' },
    webgpu: { convention: 'webgpu' },
    three: { convention: 'three' },
    unity: { convention: 'unity' },
  },
  compute({ convention }) {
    const chosen = CONVENTIONS[convention];
    const { picture, journey } = photograph(chosen);
    const { differing } = difference(
      pixelsOf(stage().shot),
      pixelsOf(picture.shot),
      packColor(1, 0, 0, 1),
    );
    return { chosen, picture, journey, differing };
  },
  views: [
    { label: 'The picture', size: IMAGE, draw: ({ picture }) => picture },
    {
      label: 'The roof tip in all six',
      size: ROUTES_SIZE,
      draw: ({ chosen }) => routes(ROUTES, chosen.name),
    },
  ],
  readouts: ({ journey, differing }) => [
    matrix('viewFromWorld', journey.viewFromWorld),
    matrix('clipFromView', journey.clipFromView),
    note(
      `${differing} of ${SAMPLE[0] * SAMPLE[1]} pixels differ from our own picture.`,
    ),
  ],
  quotes: ({ journey: { world, view, clip, ndc, screen }, differing }) => ({
    world,
    view,
    clip,
    ndc,
    screen,
    differing,
  }),
  describe: ({ chosen, journey }) =>
    `A house and a letter F, drawn with the matrices of ${chosen.name}. The roof tip is ${tuple(journey.view)} in view space and ${tuple(journey.ndc ?? [])} in NDC. A chart compares all six: Direct3D and Unity negate its world z, Direct3D its view z, and Vulkan its NDC y, while Direct3D, Vulkan and WebGPU squeeze its NDC z into 0 to 1. In all six it reaches ${tuple(journey.screen ?? [])} on screen, and the picture is the same.`,
});
