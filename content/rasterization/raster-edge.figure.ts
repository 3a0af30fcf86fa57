import { arrow, line, polygon, text } from '@/lib/drawing/marks';
import { short, sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { facts, row, warning, working } from '@/lib/figure/readouts';
import { distance, mix, subtract, type Vec2 } from '@/lib/math/vector';
import { edgeFunction, pixelCentre } from '@/lib/pipeline/coverage';
import { pixelHandle, pixelPaper, pixelParam, pixelsOf, squares } from './grid';

/** Few enough pixels for a number to fit in each on a phone. */
const COARSE: Vec2 = [12, 8];
const PIXELS = pixelsOf(COARSE);

export default defineFigure({
  title: 'The edge function is positive on one side and negative on the other.',
  params: {
    a: pixelParam('A', [2, 6], COARSE),
    b: pixelParam('B', [8, 4], COARSE),
    p: pixelParam('P', [4, 1], COARSE),
  },
  presets: {
    across: { p: [7, 7] },
    on: { p: [5, 5] },
    swapped: { a: [8, 4], b: [2, 6] },
  },
  compute({ a, b, p }) {
    const [from, to] = [pixelCentre(a), pixelCentre(b)];
    const at = (pixel: Vec2) => edgeFunction(from, to, pixelCentre(pixel));
    return {
      from,
      to,
      values: PIXELS.map(at),
      value: at(p),
      across: at([1, 0]) - at([0, 0]),
      down: at([0, 1]) - at([0, 0]),
    };
  },
  views: [
    {
      draw: ({ a, b, p, from, to, values }, size) =>
        pixelPaper(
          size,
          COARSE,
          squares(
            PIXELS.filter((_, i) => values[i] > 0),
            {
              tone: 'other',
              fill: 'other',
              fillOpacity: 0.2,
              term: 'positive',
            },
          ),
          [
            polygon([from, to, pixelCentre(p)], {
              tone: 'accent',
              width: 1,
              fill: 'glow',
              fillOpacity: 0.25,
              term: 'pixel',
            }),
            line([mix(from, to, -15), mix(from, to, 16)], {
              tone: 'muted',
              width: 1,
              dash: true,
            }),
            arrow(from, to),
            PIXELS.map(
              (pixel, i) =>
                [a, b, p].every((one) => distance(one, pixel) > 0) &&
                text(pixelCentre(pixel), short(values[i]), {
                  side: 'centre',
                  small: values[i] !== 0,
                  tone: values[i] > 0 ? 'ink' : 'muted',
                }),
            ),
            pixelHandle('a', a, { label: 'A', side: 'nw', tone: 'ink' }),
            pixelHandle('b', b, { label: 'B', side: 'se', tone: 'ink' }),
            pixelHandle('p', p, { label: 'P', term: 'pixel', tap: true }),
          ],
        ),
    },
  ],
  readouts: ({ a, b, p, value, across, down }) => [
    facts(
      'The edge function',
      [
        row('at P', value, { highlight: true, term: 'pixel' }),
        row('a step right adds', across),
        row('a step down adds', down),
        row('steps from A to P', tuple(subtract(p, a))),
      ],
      0,
    ),
    working(sumOfProducts([across, down], subtract(p, a), value)),
    distance(a, b) === 0 &&
      warning('A and B are the same point, so there is no line to have sides.'),
  ],
  quotes: ({ value, across, down }) => ({ value, across, down }),
  describe: ({ value, across }) =>
    `An edge from A to B across a grid of numbers, positive on its left, zero along it and negative on its right. They grow evenly away from it, changing by ${short(across)} with each step across. At P the number is ${short(value)}, twice the signed area of A, B, P.`,
});
