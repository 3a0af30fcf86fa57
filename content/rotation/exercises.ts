import { axisName } from '@/lib/conventions/axes';
import { axes, circlePoints, ground } from '@/lib/drawing/guides';
import { arrow, line, point, type Marks } from '@/lib/drawing/marks';
import { short, sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { row, table } from '@/lib/figure/readouts';
import { ROTATION_ABOUT, rotationFromEuler } from '@/lib/math/euler';
import { apply, compose, IDENTITY } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import {
  placement,
  transformDirection,
  transformPoint,
} from '@/lib/math/transform';
import { rotation2d } from '@/lib/math/transform2d';
import {
  length,
  scale,
  type Vec2,
  type Vec3,
  type Vector,
} from '@/lib/math/vector';
import { blanks, dials, exercise } from '@/lib/practice/exercise';
import {
  answerDot,
  answerHandle,
  board,
  boardPoint,
  isOnBoard,
  onAxis,
  stage,
  XYZ,
} from '../practice/board';
import { choiceAmong } from '../practice/choice';
import { misplaced } from '../practice/misplaced';
import { NOSE, TOY_PLANE } from '../scenes/toy-plane';

const WRONG_TURNS = [
  'sine-sign',
  'transposed',
  'degrees-for-radians',
  'x-overwritten',
] as const;

const turnThePoint = exercise<Vec2>('drag', 'Turn a point', (random) => {
  const from: Vec2 = [random.signed(1, 4), random.signed(1, 4)];
  const turn = random.pick([30, 60, 120, 150]) * random.pick([1, 1, -1]);
  const rows = rotation2d(radians(turn));
  const answer = apply(rows, from);
  if (length(from) < 3 || !isOnBoard([length(from), 0])) return null;
  return {
    prompt: `Turn the point ${tuple(from)} by ${short(turn)}° about the origin. Put your point where it lands, to within a tenth or two.`,
    input: boardPoint(0.1),
    answer,
    slack: 0.2,
    wrong: misplaced(
      { rotate: [0, 0, radians(turn)] },
      [...from, 0],
      WRONG_TURNS,
    ).map(([id, [x, y]]) => [id, [x, y]]),
    draw: (at) =>
      board([
        line(circlePoints([0, 0], length(from)), {
          tone: 'faint',
          dash: true,
          width: 1,
        }),
        line([from, [0, 0], at ?? [0, 0]], { tone: 'muted', width: 1 }),
        point(from, { tone: 'muted', label: 'before' }),
        answerHandle(at, { label: 'after' }),
      ]),
    description: 'The point, on a circle round the origin.',
    hint: 'A positive turn is anticlockwise. The new x is x cos θ − y sin θ, and the new y is x sin θ + y cos θ, both from the old x and y.',
    steps: [
      `The cosine of ${short(turn)}° is ${short(rows[0][0], 3)}, and the sine ${short(rows[1][0], 3)}.`,
      ...rows.map(
        (one, i) =>
          `New ${'xy'[i]}: ${sumOfProducts(one, from, answer[i], 3)}.`,
      ),
    ],
  };
});

const turnAboutAnAxis = exercise<Vector>(
  'compute',
  'Turn about an axis',
  (random) => {
    const [axis, turn] = [random.whole(0, 2), random.pick([30, 60, 90, 120])];
    const along = (size: number) => onAxis(axis, size);
    const from: Vec3 = [
      random.whole(1, 3),
      random.whole(1, 2),
      random.signed(1, 2),
    ];
    const meant = { rotate: along(radians(turn)) };
    const rows = placement(meant);
    const answer = transformPoint(rows, from);
    const radius = length(from.toSpliced(axis, 1));
    return {
      prompt: `Turn the point ${tuple(from)} by ${turn}° about the ${XYZ[axis]} axis. Two decimal places are enough.`,
      input: blanks({ Afterwards: XYZ }),
      answer,
      slack: 0.03,
      wrong: misplaced(meant, from, WRONG_TURNS),
      draw: (found) =>
        stage(
          { radius: 4.2, look: [35, 22] },
          [],
          [
            ground(),
            axes(IDENTITY, { length: 3.5, width: 1.25 }),
            line(circlePoints(along(from[axis]), radius, along(1)), {
              tone: 'muted',
              dash: true,
              width: 1,
            }),
            point(from, { tone: 'muted', label: 'before' }),
            answerDot(found && [found[0], found[1], found[2]], 'after'),
          ],
        ),
      description: 'The point, on a circle round that axis.',
      hint: `${XYZ[axis]} stays as it is. The other two turn as on paper, with ${XYZ[(axis + 1) % 3]} heading for ${XYZ[(axis + 2) % 3]}.`,
      steps: [
        `The turn leaves ${XYZ[axis]} alone, and takes ${XYZ[(axis + 1) % 3]} towards ${XYZ[(axis + 2) % 3]}. Row by row, its matrix gives:`,
        ...XYZ.map(
          (name, i) =>
            `${name}: ${sumOfProducts(rows[i].slice(0, 3), from, answer[i], 3)}.`,
        ),
      ],
    };
  },
);

const flying = (worldFromModel: Mat4, marks?: Marks) =>
  stage(
    { radius: 1.7, look: [55, 24] },
    [{ mesh: TOY_PLANE, worldFromModel, edges: 'creases' }],
    [axes(IDENTITY, { length: 1.4, width: 1.25, behind: 'hide' }), marks],
  );

const twoTurns = exercise<string>(
  'predict',
  'Where does the nose end up?',
  (random) => {
    const [first, second] = random.shuffle(['x', 'y', 'z']);
    const [one, two] = [first, second].map((axis) =>
      ROTATION_ABOUT[axis](radians(90)),
    );
    const noseAfter = (...turns: Mat4[]): Vec3 => {
      const [x, y, z] = transformDirection(compose(...turns), NOSE).map(
        Math.round,
      );
      return [x, y, z];
    };
    const [right, reversed] = [noseAfter(two, one), noseAfter(one, two)];
    const { asked, valueOf } = choiceAmong(
      random,
      right,
      [['reverse-order', reversed]],
      [scale(right, -1), scale(reversed, -1)],
      (nose) => `Along ${axisName(nose)}`,
    );
    return {
      ...asked,
      prompt: `The plane’s nose points along −z. It is turned 90° about the world’s ${first} axis, and then 90° about the world’s ${second} axis. Where does the nose point now?`,
      draw(key) {
        const nose = valueOf(key);
        const pose =
          key === asked.answer
            ? compose(two, one)
            : key === asked.wrong[0][1]
              ? compose(one, two)
              : IDENTITY;
        return flying(
          pose,
          nose &&
            arrow(nose, scale(nose, 1.5), {
              tone: 'accent',
              label: 'nose',
              width: 3,
            }),
        );
      },
      description: 'A toy plane at the origin, with the three axes.',
      hint: 'Point your right thumb along the axis, and your fingers curl the way it turns. A nose that lies along the axis does not move.',
      steps: [
        `The turn about ${first} leaves the nose along ${axisName(noseAfter(one))}.`,
        `The turn about ${second} then leaves it along ${axisName(right)}.`,
      ],
    };
  },
);

const matchTheAttitude = exercise<Vector>(
  'match',
  'Fly it into position',
  (random) => {
    const answer = [
      30 * random.signed(1, 4),
      30 * random.signed(1, 2),
      30 * random.signed(1, 2),
    ];
    const poseOf = ([y, x, z]: Vector) =>
      rotationFromEuler({ x: radians(x), y: radians(y), z: radians(z) }, 'yxz');
    const rowsOf = (name: string, angles: Vector) => [
      row(`${name} nose`, transformDirection(poseOf(angles), NOSE)),
      row(`${name} fin`, transformDirection(poseOf(angles), [0, 1, 0])),
    ];
    const limits = (name: string, most: number) => ({
      name,
      min: -most,
      max: most,
      step: 30,
      unit: '°',
    });
    return {
      prompt:
        'Set the three angles so that your plane lies just as the other does. The rings are nested as we began: yaw outermost, then pitch, then roll.',
      live: (yours) => [
        table(
          'Directions',
          XYZ,
          [...rowsOf('your', yours), ...rowsOf('its', answer)],
          1,
        ),
      ],
      input: dials(
        [0, 0, 0],
        [limits('About y', 150), limits('About x', 60), limits('About z', 90)],
      ),
      answer,
      draw: (angles) => flying(poseOf(angles ?? answer)),
      description: 'A toy plane. The table says where its nose and fin point.',
      remark([yaw, pitch]) {
        if (pitch !== answer[1])
          return `Your nose is too ${pitch > answer[1] ? 'high' : 'low'}. Only the pitch, about x, changes its height.`;
        return yaw === answer[0]
          ? 'The nose is right, so only the roll, about z, is left. Compare the fins.'
          : 'The nose is at the right height. Swing it round with the yaw, about y.';
      },
      hint: 'The roll, about z, acts first, and only spins the plane round its nose. So aim the nose with the other two, and roll last.',
      steps: [
        `Only the turn about x raises the nose. Its height is ${short(Math.sin(radians(answer[1])))}, the sine of ${short(answer[1])}°.`,
        `The turn about y then swings the nose round to its heading: ${short(answer[0])}°.`,
        `That leaves the roll, which moves the fin and not the nose: ${short(answer[2])}°.`,
      ],
    };
  },
);

export default {
  'turn-a-point': turnThePoint,
  'turn-about-an-axis': turnAboutAnAxis,
  'nose-after-two-turns': twoTurns,
  'fly-into-position': matchTheAttitude,
};
