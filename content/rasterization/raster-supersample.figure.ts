import { rectangle } from '@/lib/drawing/guides';
import { image, lines, points, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, playable, slider } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { placement } from '@/lib/math/transform';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { pixelCentre } from '@/lib/pipeline/coverage';
import { resolveSamples } from '@/lib/pipeline/resolve';
import { pixelIndex, unpackBytes } from '@/lib/pipeline/target';
import { linearFromByte, type Rgb } from '@/lib/scene/color';
import { mergeMeshes, transformMesh } from '@/lib/scene/mesh';
import { box } from '@/lib/scene/shapes';
import { HOUSE } from '../scenes/house';
import { PAINT } from '../scenes/paints';
import { borders, pixelHandle, pixelParam, pixelsOf } from './grid';
import { renderOnSky, turnedShot } from './snapshot';

const SIDE = 48;
const IMAGE: Vec2 = [SIDE, SIDE];
/** Its rods are thinner than a pixel. */
const AERIAL = mergeMeshes([
  box([-0.012, 0, -0.012], [0.012, 0.95, 0.012], PAINT.timber),
  box([-0.45, 0.8, -0.012], [0.45, 0.824, 0.012], PAINT.timber),
  box([-0.35, 0.55, -0.012], [0.35, 0.574, 0.012], PAINT.timber),
]);
const LEANING = placement({
  translate: [0, 1.55, -0.45],
  rotate: [0, 0, 0.16],
});
/** Shrunk, to leave a corner of the picture free for the samples. */
const MODEL = transformMesh(
  mergeMeshes([HOUSE, transformMesh(AERIAL, LEANING)]),
  placement({ scale: [0.85, 0.85, 0.85] }),
);
const WHOLE = {
  centre: scale(IMAGE, 0.5),
  height: SIDE,
  yDown: true,
  paper: 'none',
} as const;

function colourOf(packed: number): Rgb {
  const [red, green, blue] = unpackBytes(packed).map(linearFromByte);
  return [red, green, blue];
}

export default defineFigure({
  title: 'Several samples in each pixel, averaged, soften the staircase.',
  params: {
    factor: slider('Samples each way', 4, [1, 6], { whole: true }),
    turn: playable(angle('Turn', -25, [-45, -15], { step: 0.5 }), 5),
    pixel: pixelParam('Pixel', [35, 20], IMAGE),
  },
  presets: { one: { factor: 1 }, two: { factor: 2 } },
  compute({ factor, turn, pixel }) {
    const samples = renderOnSky(turnedShot(MODEL, turn, SIDE * factor));
    const smooth = resolveSamples(samples, factor);
    const within = pixelsOf([factor, factor]).map((offset) => {
      const [x, y] = add(scale(pixel, factor), offset);
      return samples.colors[pixelIndex(samples, x, y)];
    });
    return {
      jagged: renderOnSky(turnedShot(MODEL, turn, SIDE)),
      smooth,
      within,
      colour: colourOf(smooth.colors[pixel[1] * SIDE + pixel[0]]),
    };
  },
  views: [
    {
      label: 'One sample',
      size: SQUARE,
      draw: ({ jagged }, size) =>
        flat(size, WHOLE, image(jagged, [0, 0], IMAGE)),
    },
    {
      label: 'Averaged',
      size: SQUARE,
      draw({ smooth, factor, pixel, within }, size) {
        const corner: Vec2 = [35, 1];
        const place = (at: Vec2) => add(corner, scale(at, 12 / factor));
        const grid: Vec2 = [factor, factor];
        const colors = new Uint32Array(within);
        return flat(size, WHOLE, [
          image(smooth, [0, 0], IMAGE),
          image(
            { width: factor, height: factor, colors },
            corner,
            place(grid),
            {
              term: 'samples',
            },
          ),
          lines(
            borders(grid).map((run) => run.map(place)),
            { tone: 'shadow', width: 1, opacity: 0.2 },
          ),
          points(pixelsOf(grid).map(pixelCentre).map(place), {
            tone: 'shadow',
            radius: 1.3,
          }),
          polygon(rectangle(corner, place(grid)), {
            tone: 'glow',
            width: 2.5,
            term: 'samples',
          }),
          pixelHandle('pixel', pixel, { tap: true, term: 'pixel' }),
        ]);
      },
    },
  ],
  readouts: ({ within, colour, factor }) => [
    table(
      'The marked pixel',
      ['red', 'green', 'blue', ''],
      [row('average', [...colour, { swatch: colour }], { highlight: true })],
    ),
    facts(
      'Samples',
      [
        row('in this pixel', within.length),
        row('colours among them', new Set(within).size),
        row('in the picture', (SIDE * factor) ** 2),
      ],
      0,
    ),
  ],
  quotes: ({ within, colour }) => ({ samples: within.length, colour }),
  describe: ({ within, colour }) =>
    `With one sample to a pixel, a house has stepped edges and its thin aerial falls into specks. Beside it, with ${within.length}, ${within.length > 1 ? 'a pixel on an edge takes a colour between those of its two sides, so the steps soften' : 'it is the same'}. The picked pixel averages to ${tuple(colour)}.`,
});
