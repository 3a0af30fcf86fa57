import { arcPoints, circlePoints } from '@/lib/drawing/guides';
import { arrow, handle, line, polygon } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle } from '@/lib/figure/params';
import { facts, matrix, row } from '@/lib/figure/readouts';
import { apply, column } from '@/lib/math/matrix';
import { degrees, radians } from '@/lib/math/scalar';
import { rotation2d } from '@/lib/math/transform2d';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { letterF } from '../scenes/letter-f';

const ORIGIN: Vec2 = [0, 0];

export default defineFigure({
  title: 'A turn slides both basis vectors round the unit circle.',
  params: { turn: angle('Angle θ', 35) },
  presets: { 'one-radian': { turn: degrees(1) } },
  compute: ({ turn }) => ({
    theta: radians(turn),
    m: rotation2d(radians(turn)),
  }),
  views: [
    {
      draw({ theta, m }, size) {
        const [i, j] = [column(m, 0), column(m, 1)];
        const leg = { dash: true, width: 1.25 };
        return flat(size, { height: 2.45, step: 0.5, paper: 'grid' }, [
          line(
            [
              [-3, 0],
              [3, 0],
            ],
            { tone: 'faint', width: 1 },
          ),
          line(
            [
              [0, -2],
              [0, 2],
            ],
            { tone: 'faint', width: 1 },
          ),
          line(circlePoints(ORIGIN, 1), { tone: 'muted', width: 1.25 }),
          letterF(
            (corner) => apply(m, add(scale(corner, 0.3), [-0.45, -0.75])),
            { opacity: 0.8 },
          ),
          polygon([ORIGIN, [i[0], 0], i], {
            tone: 'x',
            width: 0,
            fill: 'x',
            term: 'first',
          }),
          polygon([ORIGIN, [0, j[1]], j], {
            tone: 'y',
            width: 0,
            fill: 'y',
            term: 'second',
          }),
          line(arcPoints(ORIGIN, [1, 0], theta), {
            tone: 'glow',
            width: 4,
            label: `θ = ${short(theta)}`,
            term: 'arc',
          }),
          line([ORIGIN, [i[0], 0]], {
            ...leg,
            tone: 'x',
            label: 'cos θ',
            side: 's',
          }),
          line([[i[0], 0], i], {
            ...leg,
            tone: 'x',
            label: 'sin θ',
            side: 'w',
          }),
          line([ORIGIN, [0, j[1]]], {
            ...leg,
            tone: 'y',
            label: 'cos θ',
            side: 'e',
          }),
          line([[0, j[1]], j], {
            ...leg,
            tone: 'y',
            label: '−sin θ',
            side: 'n',
          }),
          arrow(ORIGIN, i, { tone: 'x', term: 'first' }),
          arrow(ORIGIN, j, { tone: 'y', label: 'j', term: 'second' }),
          handle('turn', i, {
            tone: 'x',
            label: 'i',
            term: 'first',
            toValue: ([x, y]) => degrees(Math.atan2(y, x)),
          }),
        ]);
      },
    },
  ],
  readouts: ({ theta, m }) => [
    facts('The angle', [
      row('θ in radians', theta, { tone: 'accent', term: 'arc' }),
      row('cos θ', m[0][0]),
      row('sin θ', m[1][0]),
    ]),
    matrix('R', m, {
      label: 'The matrix: where i and j land',
      axisColumns: true,
    }),
  ],
  quotes: ({ turn }) => ({ degrees: turn }),
  describe: ({ turn, m }) =>
    `Both basis vectors have turned ${short(turn)} degrees round the unit circle, taking an F with them. The first is at cos θ, sin θ, which is ${tuple(column(m, 0))}. The second is a quarter turn ahead, at ${tuple(column(m, 1))}. They are the matrix’s columns.`,
});
