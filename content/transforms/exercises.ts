import { arrow, point } from '@/lib/drawing/marks';
import { short, sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { matrix } from '@/lib/figure/readouts';
import {
  apply,
  column,
  determinant,
  transpose,
  type Mat2,
} from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import {
  rotationZ,
  scaling,
  transformPoint,
  translation,
} from '@/lib/math/transform';
import { affine2d } from '@/lib/math/transform2d';
import {
  add,
  angleBetween,
  scale,
  type Vec2,
  type Vector,
} from '@/lib/math/vector';
import { exercise, matrixBlanks } from '@/lib/practice/exercise';
import { answerHandle, board, boardPoint, isOnBoard } from '../practice/board';
import { choiceAmong } from '../practice/choice';
import { ordering } from '../practice/ordering';
import { someMatrix } from '../practice/some-matrix';
import { F_OUTLINE, F_TIP, ghostF, letterF } from '../scenes/letter-f';

const basis = (rows: Mat2) => [
  arrow([0, 0], column(rows, 0), { tone: 'x', label: 'i' }),
  arrow([0, 0], column(rows, 1), { tone: 'y', label: 'j' }),
];

const landThePoint = exercise<Vec2>(
  'drag',
  'Where does the point land?',
  (random) => {
    const rows = someMatrix(random);
    const from: Vec2 = [random.signed(1, 3), random.signed(1, 3)];
    const answer = apply(rows, from);
    if (
      determinant(rows) === 0 ||
      !isOnBoard(answer, apply(transpose(rows), from))
    )
      return null;
    return {
      prompt: `The matrix acts on the point ${tuple(from)}. Put your point where it lands.`,
      given: [matrix('M', rows, { digits: 0, asWritten: true })],
      input: boardPoint(),
      answer,
      wrong: [['transposed', apply(transpose(rows), from)]],
      draw: (at) =>
        board([
          point(from, { tone: 'muted', label: 'before' }),
          answerHandle(at, { label: 'after' }),
        ]),
      description: 'The point on squared paper.',
      hint: `The columns are your two steps. Take ${short(from[0])} of the first and ${short(from[1])} of the second, going backwards for a minus.`,
      steps: rows.map(
        (row, i) =>
          `The ${['first', 'second'][i]} row gives ${'xy'[i]}: ${sumOfProducts(row, from, answer[i])}.`,
      ),
    };
  },
);

const readTheMatrix = exercise<Vector>(
  'compute',
  'Read the matrix off the picture',
  (random) => {
    const rows = someMatrix(random);
    const between = angleBetween(column(rows, 0), column(rows, 1));
    if (
      Math.abs(determinant(rows)) < 2 ||
      // Nearly parallel columns squeeze the F into a sliver.
      Math.sin(between) < 0.6 ||
      !isOnBoard(...F_OUTLINE.map((corner) => apply(rows, corner)))
    )
      return null;
    return {
      prompt:
        'A matrix has taken the dashed F to the solid one, and the two basis vectors to the arrows. Which matrix?',
      input: matrixBlanks('The matrix', 2, 2),
      answer: rows.flat(),
      wrong: [['transposed', transpose(rows).flat()]],
      draw(found) {
        const [a, b, c, d] = found ?? rows.flat();
        const shown: Mat2 = [
          [a, b],
          [c, d],
        ];
        return board([
          ghostF(),
          letterF((corner) => apply(shown, corner)),
          basis(shown),
        ]);
      },
      description: `The arrow i ends at ${tuple(column(rows, 0))} and j at ${tuple(column(rows, 1))}.`,
      hint: 'Each column says where one basis vector lands.',
      steps: [
        `The arrow i ends at ${tuple(column(rows, 0))}, so that is the first column, read downwards. The arrow j ends at ${tuple(column(rows, 1))}, which is the second.`,
      ],
    };
  },
);

const pointOrArrow = exercise<string>(
  'predict',
  'Does the move touch it?',
  (random) => {
    const [size, w] = [2, random.pick([0, 0, 1])];
    const [from, move] = [0, 1].map((): Vec2 => [
      random.signed(1, 2),
      random.signed(1, 2),
    ]);
    const rows = affine2d(
      [
        [size, 0],
        [0, size],
      ],
      move,
    );
    const through = (last: number): Vec2 => {
      const [x, y] = apply(rows, [...from, last]);
      return [x, y];
    };
    const others = [add(from, move), scale(add(from, move), size)];
    if (!isOnBoard(through(1), ...others)) return null;
    const { asked, valueOf } = choiceAmong(
      random,
      through(w),
      [['w-confused', through(1 - w)]],
      others,
    );
    const drawn = (at: Vec2, tone: 'muted' | 'accent', label: string) =>
      w
        ? point(at, { tone, label, radius: 6 })
        : arrow([0, 0], at, { tone, label });
    return {
      ...asked,
      prompt: `This matrix doubles a map and then moves it. ${w ? `A flag stands at ${tuple(from)}` : `The wind blows along ${tuple(from)}`}. What are its numbers afterwards?`,
      given: [matrix('M', rows, { digits: 0, asWritten: true })],
      draw(key) {
        const chosen = valueOf(key);
        return board([
          chosen && drawn(chosen, 'accent', 'after'),
          drawn(from, 'muted', 'before'),
        ]);
      },
      description: w
        ? 'The flag on squared paper.'
        : 'The wind as an arrow on squared paper.',
      hint: 'Is it a place or a direction? That decides its third number, which multiplies the last column.',
      steps: [
        w
          ? 'A flag is at a place, so its w is 1, and the last column is added once.'
          : 'A wind is a direction, so its w is 0, and the last column drops out.',
        `For x: ${sumOfProducts(rows[0], [...from, w], through(w)[0])}. For y: ${sumOfProducts(rows[1], [...from, w], through(w)[1])}.`,
      ],
    };
  },
);

const reachTheTarget = exercise<readonly string[]>(
  'order',
  'Reach the outline',
  (random) => {
    const [turn, x, y] = [
      random.pick([90, -90]),
      random.signed(1, 2),
      random.signed(1, 2),
    ];
    const steps = random.shuffle([
      [`Turn ${short(turn)}°`, rotationZ(radians(turn))],
      [`Move by ${tuple([x, y])}`, translation([x, y, 0])],
      ['Double x', scaling([2, 1, 1])],
    ]);
    const { asked, matrixOf } = ordering(random, steps);
    const placedBy = (names: readonly string[]) => (corner: Vec2) =>
      transformPoint(matrixOf(names), [...corner, 0]);
    if (!isOnBoard(...F_OUTLINE.map(placedBy(asked.answer)))) return null;
    const after = (count: number, corner: Vec2) =>
      tuple(placedBy(asked.answer.slice(0, count))(corner).slice(0, 2));
    return {
      ...asked,
      prompt:
        'Put the three steps in the order that takes the F to the dashed outline. A positive turn is anticlockwise, about the origin.',
      draw: (names) =>
        board([letterF(placedBy(names ?? [])), ghostF(placedBy(asked.answer))]),
      description: `The F’s foot is at the origin and its tip at (1, 2). In the outline the foot is at ${after(3, [0, 0])} and the tip at ${after(3, F_TIP)}.`,
      hint: 'Follow the F’s foot, which starts at the origin. Nothing affects it before the move, and everything does after.',
      steps: [
        'The foot of the F starts at (0, 0), and its tip at (1, 2).',
        ...asked.answer.map(
          (name, i) =>
            `${name}: the foot is now at ${after(i + 1, [0, 0])}, and the tip at ${after(i + 1, F_TIP)}.`,
        ),
      ],
    };
  },
);

export default {
  'land-the-point': landThePoint,
  'read-the-matrix': readTheMatrix,
  'flag-or-wind': pointOrArrow,
  'reach-the-outline': reachTheTarget,
};
