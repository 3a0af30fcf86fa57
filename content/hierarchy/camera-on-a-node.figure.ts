import { cameraSolid } from '@/lib/drawing/camera-marks';
import { rectangle } from '@/lib/drawing/guides';
import { line, point, points, polygon, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { matrix, spaces } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { column, IDENTITY, inverse } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import { placement, transformPoint, xyz } from '@/lib/math/transform';
import { add, length, mix, scale, type Vec2 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { viewFromNode } from '@/lib/scene/attached-camera';
import { rgb, WHITE } from '@/lib/scene/color';
import { worldFromNamed, type SceneNode } from '@/lib/scene/node';
import { originOf } from './parts';
import {
  bodiesOf,
  LANDMARK,
  PLANET_PATH,
  RADII,
  ROOT,
  solarSystem,
  SUNLIGHT,
  TIME,
  type Body,
} from './solar-system';
import { trails } from './trails';

/** Wide enough for a phone to stack the views, instead of shrinking them. */
const IMAGE: Vec2 = [450, 400];
const LENS = perspective({
  fov: radians(76),
  aspect: IMAGE[0] / IMAGE[1],
  near: 0.1,
  far: 60,
});

/** At the top of a leaning mast, which is as long on a small body as on a large one. */
const mountOn = (host: Body): SceneNode => ({
  name: 'camera',
  parentFromNode: placement({
    translate: scale([-1.6, 5.4, 0], 1 / RADII[host]),
    rotate: [radians(-78), radians(-90), 0],
  }),
});

const SKY = [
  polygon(rectangle([0, 0], IMAGE), {
    width: 0,
    fill: rgb('#141c36'),
    screen: true,
    under: true,
  }),
  points(
    spread(-0.99, -0.3, 150).map((height, i) =>
      scale(bearing(i * i, Math.asin(height)), 40),
    ),
    { tone: WHITE, radius: 0.9, opacity: 0.6, under: true },
  ),
];

export default defineFigure({
  title:
    'A camera is one more node, and whatever carries it stands still in its picture.',
  params: {
    month: { ...TIME, initial: 9.3 },
    host: choice('Camera on', 'planet', {
      sun: 'The sun',
      planet: 'The planet',
      moon: 'The moon',
    }),
    look: orbit(-60, 32, [8, 85]),
  },
  presets: { sun: { host: 'sun' }, moon: { host: 'moon' } },
  compute({ month, host }) {
    const system = solarSystem(month, 'centre', { [host]: [mountOn(host)] });
    const worldFromCamera = worldFromNamed(system, 'camera');
    const camera = {
      viewFromWorld: viewFromNode(worldFromCamera),
      clipFromView: LENS,
    };
    const tip = followVertex(
      LANDMARK,
      camera,
      IMAGE,
      worldFromNamed(system, 'planet'),
    );
    const parent = originOf(worldFromNamed(system, host));
    return {
      bodies: bodiesOf(system),
      system,
      parent,
      worldFromCamera,
      camera,
      tip,
    };
  },
  views: [
    {
      label: 'From outside',
      size: IMAGE,
      orbit: 'look',
      draw(
        { system, month, bodies, parent, worldFromCamera, camera, look },
        size,
      ) {
        const eye = originOf(worldFromCamera);
        return scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, 2.4, 0],
              radius: 5.1,
              fov: 15,
            }),
            solids: [...bodies, cameraSolid(camera, 1.6)],
            cull: 'back',
            lighting: SUNLIGHT,
          },
          [
            PLANET_PATH,
            trails(system, month, ROOT),
            line([parent, eye], { tone: 'muted', width: 2.5, behind: 'hide' }),
            text(mix(parent, eye, 0.9), 'camera', { side: 'w' }),
          ],
        );
      },
    },
    {
      label: 'The camera’s picture',
      size: IMAGE,
      draw: ({ system, month, bodies, host, parent, camera, tip }) =>
        scene(
          IMAGE,
          { camera, solids: bodies, cull: 'back', lighting: SUNLIGHT },
          [
            SKY,
            trails(system, month, host),
            text(
              add(parent, scale(xyz(camera.viewFromWorld[1]), -RADII[host])),
              'stands still',
              { side: 's' },
            ),
            point(tip.world, { tone: 'accent', term: 'tip', radius: 4 }),
          ],
        ),
    },
  ],
  readouts: ({ tip }) => [
    spaces('The roof tip on the planet', tip, {
      only: ['model', 'world', 'view'],
      highlight: ['view'],
    }),
    matrix('viewFromWorld', tip.viewFromWorld),
  ],
  quotes: ({ tip, worldFromCamera }) => ({
    view: tip.view,
    depth: -tip.view[2],
    inherited: length(column(worldFromCamera, 0)),
    scaledDepth: -transformPoint(
      inverse(worldFromCamera) ?? IDENTITY,
      tip.world,
    )[2],
  }),
  describe: ({ host, tip }) =>
    `A camera looks down from a mast on the ${host}. From outside, the planet and the moon leave trails round a still sun. In the camera’s picture the ${host} stands still and leaves none. The roof tip of a house on the planet is at ${tuple(tip.view)} in view space, ${host === 'planet' ? 'all year long' : 'for the moment'}.`,
});
