import { arcPoints } from '@/lib/drawing/guides';
import { line, polygon } from '@/lib/drawing/marks';
import { equals, operand, short } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { facts, matrix, row, warning, working } from '@/lib/figure/readouts';
import { apply, determinant, inverse, type Mat2 } from '@/lib/math/matrix';
import {
  add,
  angleBetween,
  normalize,
  scale,
  type Vec2,
} from '@/lib/math/vector';
import { ghostF, letterF } from '../scenes/letter-f';
import { basisArrows, basisHandles, basisParams, matrixOf } from './basis';

const ORIGIN: Vec2 = [0, 0];

const workingOf = ([[a, b], [c, d]]: Mat2, area: number) =>
  `ad − bc = ${operand(a)}×${operand(d)} − ${operand(b)}×${operand(c)} ${equals(area)}`;

export default defineFigure({
  title:
    'The determinant is the area of one grid square. A minus sign means a mirror image.',
  params: basisParams([2, 0], [0.5, 1]),
  presets: {
    scale: { first: [2, 0], second: [0, 1.3] },
    shear: { first: [1, 0], second: [1, 1] },
    mirror: { first: [-1, 0], second: [0, 1] },
    flat: { first: [1.6, 0.8], second: [0.8, 0.4] },
  },
  compute(values) {
    const m = matrixOf(values);
    const area = determinant(m);
    return {
      m,
      area,
      winding: !inverse(m) ? 'none' : area > 0 ? 'anticlockwise' : 'clockwise',
    };
  },
  views: [
    {
      draw({ m, first, second, area, winding }, size) {
        const tone = area < 0 ? 'wrong' : 'accent';
        const sweep = arcPoints(
          ORIGIN,
          scale(normalize(first), 0.4),
          Math.sign(area) * angleBetween(first, second),
        );
        return flat(size, { centre: [0.6, 1], height: 4.2 }, [
          ghostF(),
          letterF((corner) => apply(m, corner), { opacity: 0.7 }),
          polygon([ORIGIN, first, add(first, second), second], {
            tone,
            fill: area < 0 ? 'wrong' : 'glow',
            fillOpacity: 0.25,
            label: `area ${short(area)}`,
            term: 'square',
          }),
          winding !== 'none' && { ...line(sweep), arrow: true },
          basisArrows(m),
          basisHandles(m),
        ]);
      },
    },
  ],
  readouts: ({ m, area, winding }) => [
    matrix('M', m, { label: 'The matrix', axisColumns: true }),
    facts('What it does', [
      row('determinant', area, { highlight: true }),
      row('from i round to j', winding),
    ]),
    working(workingOf(m, area)),
    winding === 'none' &&
      warning(
        'The two columns lie along one line, so the whole plane is squashed flat.',
      ),
  ],
  quotes: ({ area }) => ({ area }),
  describe: ({ area, winding }) =>
    winding === 'none'
      ? 'The two columns lie along one line, so the grid square and the F are squashed flat, and the determinant is 0.'
      : `A grid square has become a parallelogram of area ${short(Math.abs(area))}, and the F’s area is multiplied by the same. The F ${area > 0 ? 'still reads forwards' : 'now reads backwards'}, so the determinant is ${short(area)}.`,
});
