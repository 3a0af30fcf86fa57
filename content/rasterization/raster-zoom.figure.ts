import { rectangle } from '@/lib/drawing/guides';
import {
  image,
  lines,
  listMarks,
  point,
  points,
  polygon,
  styled,
  type Marks,
} from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, slider } from '@/lib/figure/params';
import { matrix, spaces } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { compose } from '@/lib/math/matrix';
import { orthographic, viewport } from '@/lib/math/projection';
import { clamp } from '@/lib/math/scalar';
import { add, scale, subtract, type Vec2 } from '@/lib/math/vector';
import { pixelCentre, pixelsInBox } from '@/lib/pipeline/coverage';
import { HOUSE, ROOF_TIP } from '../scenes/house';
import { borders } from './grid';
import { CAMERA, renderOnSky, SKY, turnedShot } from './snapshot';

const SIDE = 32;
const IMAGE: Vec2 = [SIDE, SIDE];
/** The place that stays put during a zoom, beside the roof tip. */
const FOCUS: Vec2 = [11, 10];

/** The square of the image that is in view, in pixels. */
interface Crop {
  readonly corner: Vec2;
  readonly width: number;
}

function cropAt(zoom: number): Crop {
  return { corner: scale(FOCUS, 1 - 1 / zoom), width: SIDE / zoom };
}

/** Pixel borders, pixel centres, and the roof tip in its pixel: the same over both views. */
function overlay({ corner, width }: Crop, tip: Vec2, pixel: Vec2): Marks {
  const place = (at: Vec2) => scale(subtract(at, corner), SQUARE[0] / width);
  const pixels = pixelsInBox([corner, add(corner, [width, width])]);
  const strength = clamp((SIDE - width) / 12, 0, 1);
  return styled({ screen: true }, [
    strength > 0 && [
      lines(
        borders(IMAGE).map((run) => run.map(place)),
        { tone: 'shadow', width: 1, opacity: 0.16 * strength },
      ),
      points(pixels.map(pixelCentre).map(place), {
        tone: 'shadow',
        radius: Math.min(18 / width, 2.2),
        opacity: 0.8 * strength,
        term: 'centres',
      }),
    ],
    polygon(rectangle(pixel, add(pixel, [1, 1])).map(place), {
      tone: 'glow',
      width: 2,
      opacity: strength,
      term: 'pixel',
    }),
    point(place(tip), { tone: 'accent', term: 'tip' }),
  ]);
}

export default defineFigure({
  title: 'Each pixel takes the colour of whatever lies under its centre.',
  params: {
    zoom: slider('Zoom', 1.6, [1, 4], { log: true, step: 0.1, unit: '×' }),
    turn: angle('Turn the house', -23, [-30, -10], { step: 0.5 }),
  },
  presets: { whole: { zoom: 1 }, close: { zoom: 4 } },
  compute({ zoom, turn }) {
    const shot = turnedShot(HOUSE, turn, SIDE);
    const { worldFromModel } = shot.objects[0];
    const journey = followVertex(ROOF_TIP, CAMERA, IMAGE, worldFromModel);
    const [x, y] = journey.screen ?? FOCUS;
    const crop = cropAt(zoom);
    const tip: Vec2 = [x, y];
    const pixel: Vec2 = [Math.floor(x), Math.floor(y)];
    return {
      shot,
      journey,
      crop,
      tip,
      pixel,
      marks: overlay(crop, tip, pixel),
    };
  },
  views: [
    {
      label: 'Triangles',
      size: SQUARE,
      draw({ shot, crop: { corner, width }, marks }, size) {
        const [left, top] = corner;
        const [right, bottom] = add(corner, [width, width]);
        const clipFromView = compose(
          orthographic({ left, right, top, bottom, near: 0, far: -1 }),
          viewport(IMAGE),
          CAMERA.clipFromView,
        );
        const sky = polygon(rectangle([0, 0], size), {
          fill: SKY,
          width: 0,
          screen: true,
          under: true,
        });
        return {
          shot: { ...shot, size, camera: { ...CAMERA, clipFromView } },
          marks: listMarks([sky, marks]),
        };
      },
    },
    {
      label: 'Pixels',
      size: SQUARE,
      draw: ({ shot, crop: { corner, width }, marks }, size) =>
        flat(
          size,
          {
            centre: add(corner, [width / 2, width / 2]),
            height: width,
            yDown: true,
            paper: 'none',
          },
          [image(renderOnSky(shot), [0, 0], IMAGE, { under: true }), marks],
        ),
    },
  ],
  readouts: ({ journey }) => [
    spaces('The roof tip', journey, { highlight: ['screen'] }),
    matrix('screenFromNdc', journey.screenFromNdc),
  ],
  quotes: ({ tip, pixel }) => ({
    side: SIDE,
    tip,
    pixel,
    centre: pixelCentre(pixel),
  }),
  describe: ({ tip }) =>
    `A magnified house, once with straight edges and once in square pixels. Each pixel takes the colour under its centre, so slanting edges become staircases. The roof tip is at ${tuple(tip)}.`,
});
