import { arcPoints } from '@/lib/drawing/guides';
import { arrow, line } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, slider } from '@/lib/figure/params';
import { matrix } from '@/lib/figure/readouts';
import { apply, column, multiply, type Mat2 } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import { rotation2d } from '@/lib/math/transform2d';
import type { Vec2 } from '@/lib/math/vector';
import { ghostF, letterF } from '../scenes/letter-f';

const ORIGIN: Vec2 = [0, 0];
const PAPER = { centre: [0.1, 1.1], height: 5 } as const;
const COLUMNS = [
  { name: 'i', tone: 'x' },
  { name: 'j', tone: 'y' },
] as const;

/** The F and the basis vectors as a matrix leaves them. */
const landed = (m: Mat2) => [
  letterF((corner) => apply(m, corner)),
  COLUMNS.map(({ name, tone }, i) =>
    arrow(ORIGIN, column(m, i), {
      tone,
      width: 3,
      label: `${name} ${tuple(column(m, i), 1)}`,
    }),
  ),
];

export default defineFigure({
  title: 'The columns of a product are where i and j land after both steps.',
  params: {
    stretch: slider('Stretch', 2, [0.5, 2], { step: 0.1, unit: '×' }),
    turn: angle('Turn', 90, [0, 90]),
  },
  compute({ stretch, turn }) {
    const earlier: Mat2 = [
      [stretch, 0],
      [0, 1],
    ];
    const later = rotation2d(radians(turn));
    return { earlier, later, both: multiply(later, earlier) };
  },
  views: [
    {
      label: 'Stretched',
      size: SQUARE,
      draw: ({ earlier }) => flat(SQUARE, PAPER, [ghostF(), landed(earlier)]),
    },
    {
      label: 'Then turned',
      size: SQUARE,
      draw: ({ earlier, both, turn }) =>
        flat(SQUARE, PAPER, [
          COLUMNS.map(({ tone }, i) => [
            arrow(ORIGIN, column(earlier, i), {
              tone,
              width: 1.5,
              opacity: 0.4,
            }),
            line(arcPoints(ORIGIN, column(earlier, i), radians(turn)), {
              tone,
              width: 1.25,
              dash: true,
            }),
          ]),
          landed(both),
        ]),
    },
  ],
  readouts: ({ earlier, later, both }) => [
    matrix('stretch', earlier, { label: 'The stretch', axisColumns: true }),
    matrix('turn', later, { label: 'The turn' }),
    matrix('product', both, { label: 'Their product', axisColumns: true }),
  ],
  quotes: ({ earlier, both }) => ({
    stretched: column(earlier, 0),
    i: column(both, 0),
    j: column(both, 1),
  }),
  describe: ({ earlier, both, turn }) =>
    `A stretch takes i to ${tuple(column(earlier, 0))} and leaves j alone. A turn of ${short(turn)} degrees then swings them to ${tuple(column(both, 0))} and ${tuple(column(both, 1))}, with an F between them. Those are the columns of the product.`,
});
