import { angleMark, arcPoints } from '@/lib/drawing/guides';
import { arrow, handle, line, point, polygon, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, stepper, vector } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { apply } from '@/lib/math/matrix';
import { degrees, ease, radians } from '@/lib/math/scalar';
import { rotation2d } from '@/lib/math/transform2d';
import { add, mix, scale, type Vec2 } from '@/lib/math/vector';

const TERMS = ['x cos θ', 'x sin θ', '−y sin θ', 'y cos θ'];
const SIDES = ['s', 'e', 's', 'w'] as const;
const EDGE = { tone: 'other', width: 2.5, term: 'turned' } as const;

export default defineFigure({
  title: 'Four short legs, one for each term, lead to the turned point.',
  params: {
    step: stepper('Latest term', 4, ['none yet', ...TERMS]),
    turn: angle('Angle θ', 35),
    start: vector(
      'Point',
      [3, 2],
      [
        [0, 3.2],
        [0, 2.2],
      ],
      { tucked: true },
    ),
  },
  presets: { start: { step: 0 }, sixteenth: { turn: degrees(Math.PI / 8) } },
  compute({ turn, start: [x, y] }) {
    const turning = rotation2d(radians(turn));
    const [fromX, fromY] = [apply(turning, [x, 0]), apply(turning, [0, y])];
    const legs: Vec2[] = [
      [fromX[0], 0],
      [0, fromX[1]],
      [fromY[0], 0],
      [0, fromY[1]],
    ];
    return { fromX, fromY, legs, end: apply(turning, [x, y]) };
  },
  views: [
    {
      size: [600, 460],
      draw({ turn, step, start, fromX, fromY, legs, end }, size) {
        const zero: Vec2 = [0, 0];
        const after = (count: number) =>
          legs.slice(0, count).reduce((at, leg) => add(at, leg), zero);
        // A larger turn needs the whole circle in view. Dragging the point never moves the view.
        const wide = ease(Math.max(-turn / 30, (turn - 90) / 50));
        return flat(
          size,
          { centre: scale([0.7, 1.7], 1 - wide), height: 4.9 + 3.5 * wide },
          [
            polygon([zero, [start[0], 0], start, [0, start[1]]], {
              tone: 'muted',
              dash: true,
              width: 1,
              term: 'box',
            }),
            polygon([zero, fromX, end, fromY], {
              tone: 'other',
              fill: 'other',
              width: 1.25,
              term: 'turned',
            }),
            line(arcPoints(zero, start, radians(turn)), {
              tone: 'accent',
              dash: true,
            }),
            // Each edge of the box is the long side of a triangle with θ in it.
            turn > 10 &&
              turn < 80 &&
              Math.min(...start) > 0.8 && [
                angleMark(zero, [1, 0], fromX, 0.7, { label: 'θ' }),
                step >= 3 &&
                  angleMark(end, [0, -1], scale(fromY, -1), 0.6, {
                    label: 'θ',
                  }),
              ],
            line([zero, fromX], { ...EDGE, label: 'x', side: 'nw' }),
            line([fromX, end], { ...EDGE, label: 'y', side: 'ne' }),
            legs.slice(0, step).map((_, i) =>
              arrow(after(i), after(i + 1), {
                tone: i % 2 ? 'y' : 'x',
                term: i % 2 ? 'up' : 'across',
              }),
            ),
            legs.slice(0, step).map((_, i) =>
              text(mix(after(i), after(i + 1), 0.5), TERMS[i], {
                tone: i % 2 ? 'y' : 'x',
                side: SIDES[i],
              }),
            ),
            point(end, {
              tone: 'accent',
              label: '(x′, y′)',
              side: 'n',
              term: 'end',
            }),
            handle('start', start, {
              tone: 'other',
              label: '(x, y)',
              side: 'e',
              term: 'start',
            }),
          ],
        );
      },
    },
  ],
  readouts: ({ legs, step, end }) => [
    table(
      'The legs add up',
      ['x', 'y'],
      [
        ...legs.map((leg, i) =>
          row(TERMS[i], i % 2 ? ['', leg[1]] : [leg[0], ''], {
            quiet: i >= step,
          }),
        ),
        row('turned point', end, {
          tone: 'accent',
          term: 'end',
          highlight: step === 4,
        }),
      ],
    ),
  ],
  quotes: ({ turn, end }) => ({ degrees: turn, end }),
  describe: ({ start, turn, step, end }) =>
    `A box from the origin to ${tuple(start)} is turned ${short(turn)} degrees. Its bottom edge and its side now slope, so each makes one level leg and one upright leg. ${step === 4 ? 'The four legs' : `${step} of the four legs are drawn. Together they will`} lead to the new corner, ${tuple(end)}.`,
});
