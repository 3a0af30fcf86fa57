import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon, text } from '@/lib/drawing/marks';
import { equals, operand, short, tuple } from '@/lib/drawing/number-text';
import { slider } from '@/lib/figure/params';
import {
  mix,
  polar,
  type Vec2,
  type Vec3,
  type Vector,
} from '@/lib/math/vector';
import { clipByPlane, cutFraction, outcode, PLANES } from '@/lib/pipeline/clip';
import { blanks, exercise, options } from '@/lib/practice/exercise';
import { answerDot, answerHandle, board, XYZ } from '../practice/board';
import { onPlan, plan, planCamera } from '../practice/plan';

const findTheCut = exercise<number>(
  'drag',
  'Find the hidden plane',
  (random) => {
    const [start, end] = random.shuffle([
      random.whole(1, 7),
      -random.whole(1, 7),
    ]);
    const answer = cutFraction(start, end);
    const [a, b]: Vec2[] = [
      [-4, -2],
      [4, 2],
    ];
    return {
      prompt: `A plane crosses this edge, but is not drawn. The signed distance from it is ${short(start)} at A, and ${short(end)} at B. Put the cut where the plane crosses.`,
      input: slider('Fraction t', 0, [0, 1], { step: 0.01 }),
      answer,
      slack: 0.03,
      wrong: [['cut-from-wrong-end', cutFraction(end, start)]],
      draw: (t) =>
        board(
          [
            line([a, b], { tone: 'muted', dash: true }),
            t !== null &&
              line([start > 0 ? a : b, mix(a, b, t)], {
                tone: 'other',
                width: 4,
                label: 'kept',
              }),
            point(a, { label: `A: ${short(start)}`, side: 's' }),
            point(b, { label: `B: ${short(end)}`, side: 'n' }),
            answerHandle(t === null ? null : mix(a, b, t), {
              toValue: ([x]) => (x - a[0]) / (b[0] - a[0]),
            }),
          ],
          { paper: 'none' },
        ),
      description: 'An edge from A to B.',
      hint: 'The signed distance changes steadily along the edge. How much of its whole change does it take to reach 0?',
      steps: [
        `From A to B the distance changes by ${Math.abs(start - end)}, and it reaches 0 after ${Math.abs(start)} of that: t = ${short(start)} / (${short(start)} − ${operand(end)}) ${equals(answer)}.`,
      ],
    };
  },
);

const cutAtNear = exercise<Vector>(
  'compute',
  'Cut an edge at the near plane',
  (random) => {
    const near = random.whole(1, 2);
    const a: Vec3 = [
      random.signed(1, 4),
      random.whole(0, 2),
      -near - random.whole(1, 3),
    ];
    const b: Vec3 = [
      random.signed(1, 4),
      random.whole(-2, 2),
      random.whole(1, 3),
    ];
    if (![4, 5, 8].includes(b[2] - a[2]) || a[0] === b[0]) return null;
    const [start, end] = [a, b].map(([, , z]) => -z - near);
    const cutAt = (t: number) => [t, ...mix(a, b, t)];
    const answer = cutAt(cutFraction(start, end));
    return {
      prompt: `In view space an edge runs from A = ${tuple(a)} to B = ${tuple(b)}, which is behind the eye. The near plane is at depth ${near}. What fraction t of the way from A to B is the cut, and where is it?`,
      input: blanks({ 'Fraction t': [], Cut: XYZ }),
      answer,
      slack: 0.04,
      wrong: [
        ['cut-from-wrong-end', cutAt(cutFraction(end, start))],
        ['cut-at-eye', cutAt(cutFraction(-a[2], -b[2]))],
      ],
      draw: (found) =>
        plan([
          line(
            [
              [-5.8, -near],
              [5.8, -near],
            ],
            { tone: 'other', dash: true },
          ),
          text([-4.4, -near], 'near plane', { tone: 'other', side: 'n' }),
          planCamera([0, 0, 0], [0, 0, -1], 'eye'),
          line([a, b].map(onPlan)),
          point(onPlan(a), { label: 'A' }),
          point(onPlan(b), { label: 'B' }),
          answerDot(found && [found[1], found[3]], 'cut'),
        ]),
      description: 'The edge and the near plane from above.',
      hint: `Each end’s signed distance is its depth, −z, minus ${near}.`,
      steps: [
        `The signed distances are ${short(start)} at A and ${short(end)} at B, so t = ${short(start)} / (${short(start)} − ${operand(end)}) ${equals(answer[0], 3)}.`,
        `The cut is A + t (B − A) ${equals(answer.slice(1), 3)}. Its z is ${short(-near)}, as it must be.`,
      ],
    };
  },
);

const SIDES = {
  inside: 'Inside',
  left: 'Beyond the left plane',
  right: 'Beyond the right plane',
  bottom: 'Beyond the bottom plane',
  top: 'Beyond the top plane',
};

const insideOrOut = exercise<string>('predict', 'Inside or out?', (random) => {
  const w = random.pick([0.5, 0.6, 2, 3, 4]);
  const between =
    w < 1 ? w + random.whole(1, 3) / 10 : w - random.whole(2, 8) / 10;
  const [x, y] = random.shuffle([
    between * random.pick([1, -1]),
    random.signed(1, 4) / 10,
  ]);
  const sideFor = (limit: number) =>
    PLANES[Math.log2(outcode(x, y, 0, limit))] ?? 'inside';
  const reach = Math.max(w, 1) * 1.4;
  return {
    prompt: `A vertex has the clip coordinates ${tuple([x, y, 0.2, w])}. Is it inside the frustum?`,
    input: options(SIDES),
    answer: sideFor(w),
    wrong: [['compared-with-one', sideFor(1)]],
    draw(side) {
      const limit = side === sideFor(1) ? 1 : w;
      return board(
        [
          side !== null &&
            polygon(rectangle([-limit, -limit], [limit, limit]), {
              tone: 'other',
              fill: 'other',
            }),
          side !== null &&
            text([0, -limit], `within ${short(limit)}`, {
              tone: 'other',
              side: 's',
            }),
          answerDot([x, y]),
        ],
        { height: 2 * reach, step: w < 1 ? 0.5 : 1 },
      );
    },
    description: 'The vertex’s x and y on squared paper.',
    hint: 'Nothing has been divided yet. What does each coordinate have to stay between?',
    steps: [
      `Here w is ${w}, so x, y and z must each lie between ${short(-w)} and ${w}. The largest is ${short(between)} in size, which is ${between > w ? 'too much, although it is less than 1' : 'within that, although it is more than 1'}.`,
    ],
  };
});

const whatIsLeft = exercise<string>(
  'predict',
  'What is left of the triangle?',
  (random) => {
    const distances = random.shuffle([
      random.whole(1, 4),
      -random.whole(1, 4),
      random.signed(1, 4),
    ]);
    const corners = distances.map((distance, i): Vec2 => [
      polar(i * 2.2 + 0.3, 4.5)[0],
      distance,
    ]);
    const kept = clipByPlane(corners, 0, {
      distance: ([, y]) => y,
      between: mix,
    });
    const inside = distances.filter((distance) => distance > 0).length;
    const answer = kept.length === 3 ? 'one' : 'two';
    const shapes: Record<string, readonly Vec2[]> = {
      whole: corners,
      [answer]: kept,
    };
    return {
      prompt: `A triangle’s corners have the signed distances ${distances.map((one) => short(one)).join(', ')} from a plane, where positive means inside. What does clipping pass on?`,
      input: options({
        none: 'Nothing',
        one: 'One smaller triangle',
        two: 'Two triangles',
        whole: 'The triangle, unchanged',
      }),
      answer,
      wrong: [['dropped-whole', 'none']],
      draw: (key) =>
        board(
          [
            line(
              [
                [-5.8, 0],
                [5.8, 0],
              ],
              { tone: 'other', width: 2 },
            ),
            text([-4.6, 5], 'inside', { tone: 'muted', side: 'centre' }),
            text([-4.6, -5], 'outside', { tone: 'muted', side: 'centre' }),
            key !== null &&
              polygon(corners, { tone: 'muted', dash: true, width: 1 }),
            key !== null &&
              key in shapes &&
              polygon(shapes[key], { tone: 'accent', fill: 'glow' }),
            key === 'two' &&
              key === answer &&
              line([kept[0], kept[2]], { tone: 'accent' }),
            corners.map((at) => point(at, { label: short(at[1]) })),
          ],
          { paper: 'none' },
        ),
      description:
        'The plane as a level line, with the corners above and below it.',
      remark: () => 'Count the corners of the part that is inside.',
      hint: 'Walk round the triangle. Keep each corner that is inside, and add one wherever you cross the plane.',
      steps: [
        `${inside === 1 ? 'One corner is' : 'Two corners are'} inside, and two edges cross the plane. That makes ${kept.length} corners${kept.length === 4 ? ', which take two triangles to fill' : ''}.`,
      ],
    };
  },
);

export default {
  'find-the-hidden-plane': findTheCut,
  'cut-at-near': cutAtNear,
  'inside-or-out': insideOrOut,
  'what-is-left': whatIsLeft,
};
