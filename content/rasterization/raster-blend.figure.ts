import { image } from '@/lib/drawing/marks';
import { sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { note, row, table, working } from '@/lib/figure/readouts';
import { apply, transpose, type Mat3 } from '@/lib/math/matrix';
import { scale, type Vec2 } from '@/lib/math/vector';
import {
  covers,
  pixelCentre,
  screenWeights,
  type ScreenTriangle,
} from '@/lib/pipeline/coverage';
import { GRID, pixelHandle, pixelPaper, pixelParam, squares } from './grid';
import { CORNER_NAMES, outline, rasterized, TRIANGLE } from './triangle';

const FINE: Vec2 = scale(GRID, 2);
const [A, B, C] = TRIANGLE.map((corner) => scale(corner, 2));
const CORNERS: ScreenTriangle = [A, B, C];
/** The colours of A, B and C, a row each. */
const COLOURS = {
  paints: [
    [0.9, 0.05, 0.2],
    [1, 0.7, 0.05],
    [0, 0.35, 0.6],
  ],
  primaries: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
} satisfies Record<string, Mat3>;

export default defineFigure({
  title: 'Each pixel mixes the corners’ colours by its own three weights.',
  params: {
    colours: choice('Corners', 'paints', {
      paints: 'Three paints',
      primaries: 'Red, green, blue',
    }),
    pixel: pixelParam('Pixel', [12, 11], FINE),
  },
  presets: {
    primaries: { colours: 'primaries' },
    'near-b': { pixel: [26, 16] },
  },
  compute({ colours, pixel }) {
    const paints: Mat3 = COLOURS[colours];
    const weights = screenWeights(CORNERS, pixelCentre(pixel));
    const blend = covers(CORNERS, pixel)
      ? apply(transpose(paints), weights)
      : null;
    return { paints, weights, blend };
  },
  views: [
    {
      draw: ({ paints, pixel }, size) =>
        pixelPaper(
          size,
          FINE,
          image(rasterized(CORNERS, FINE, paints), [0, 0], FINE),
          [
            outline(CORNERS, paints),
            squares([pixel], { width: 1.5 }),
            pixelHandle('pixel', pixel, { tap: true, term: 'pixel' }),
          ],
        ),
    },
  ],
  readouts: ({ paints, weights, blend }) => [
    table(
      'The mixture',
      ['weight', 'red', 'green', 'blue', ''],
      [
        ...CORNER_NAMES.map((name, i) =>
          row(name, [weights[i], ...paints[i], { swatch: paints[i] }]),
        ),
        row(
          'pixel',
          blend
            ? ['', ...blend, { swatch: blend }]
            : ['', null, null, null, ''],
          { highlight: true },
        ),
      ],
    ),
    blend
      ? working(
          `red: ${sumOfProducts(weights, transpose(paints)[0], blend[0])}`,
        )
      : note('This pixel is outside the triangle, so it is left alone.'),
  ],
  quotes: ({ weights, blend }) => ({ weights, blend }),
  describe: ({ weights, blend }) =>
    `A triangle of pixels whose colours change evenly from each corner’s to the next. The picked pixel has weights ${tuple(weights)}, ${blend ? `and those shares of the corners’ colours make ${tuple(blend)}` : 'and lies outside'}.`,
});
