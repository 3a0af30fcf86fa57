import { axes } from '@/lib/drawing/guides';
import { line, point } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, stepper } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { ROTATION_ABOUT, type AxisName } from '@/lib/math/euler';
import { compose } from '@/lib/math/matrix';
import { clamp, radians, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { transformPoint } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { NOSE } from '../scenes/toy-plane';
import { airfield, degreesBetween, plane } from './plane';

type Pair = readonly [AxisName, AxisName];
const X_FIRST: Pair = ['x', 'y'];
const Y_FIRST: Pair = ['y', 'x'];

/** The turn so far, when `step` has run part of the way from 0 to 2. */
function turnAt([first, second]: Pair, turn: number, step: number): Mat4 {
  return compose(
    ROTATION_ABOUT[second](radians(turn) * clamp(step - 1, 0, 1)),
    ROTATION_ABOUT[first](radians(turn) * clamp(step, 0, 1)),
  );
}

function draw(
  pair: Pair,
  { turn, step, look }: { turn: number; step: number; look: Vec2 },
) {
  const rotation = turnAt(pair, turn, step);
  const nose = (at: number) => transformPoint(turnAt(pair, turn, at), NOSE);
  const camera = orbitCamera(look, SQUARE, {
    target: [0, 0.3, 0],
    radius: 1.7,
  });
  return scene(SQUARE, { camera, solids: [plane(rotation)] }, [
    airfield(rotation),
    axes(undefined, { length: 1.3, width: 1.5, behind: 'hide' }),
    line(spread(0, step, 41).map(nose), {
      tone: 'glow',
      width: 2.5,
      behind: 'dim',
      term: 'nose',
    }),
    point(NOSE, { tone: 'accent', hollow: true, behind: 'dim' }),
    point(nose(step), { tone: 'accent', term: 'nose' }),
  ]);
}

export default defineFigure({
  title:
    'The same two turns, in the other order, leave the plane facing another way.',
  params: {
    step: stepper('Turns made', 2, ['none', 'the first', 'both'], {
      glide: true,
      seconds: 1.5,
    }),
    turn: angle('Each turn', 90, [0, 180]),
    look: orbit(50, 22),
  },
  presets: { start: { step: 0 }, small: { turn: 10 } },
  compute({ turn, step }) {
    const [left, right] = [
      turnAt(X_FIRST, turn, step),
      turnAt(Y_FIRST, turn, step),
    ];
    return {
      xFirst: transformPoint(left, NOSE),
      yFirst: transformPoint(right, NOSE),
      apart: degreesBetween(left, right),
    };
  },
  views: [
    {
      label: 'About x, then y',
      size: SQUARE,
      orbit: 'look',
      draw: (state) => draw(X_FIRST, state),
    },
    {
      label: 'About y, then x',
      size: SQUARE,
      orbit: 'look',
      draw: (state) => draw(Y_FIRST, state),
    },
  ],
  readouts: ({ xFirst, yFirst, apart }) => [
    table(
      'Where the nose points',
      ['x', 'y', 'z'],
      [row('x, then y', xFirst), row('y, then x', yFirst)],
    ),
    facts('From one plane to the other', [
      row('a turn of', apart, { unit: '°', digits: 1 }),
    ]),
  ],
  quotes: ({ xFirst, yFirst, apart, turn }) => ({
    xFirst,
    yFirst,
    apart,
    turn,
  }),
  describe: ({ xFirst, yFirst, apart }) =>
    `Two planes start level and make the same two turns in opposite orders. With x first, the nose now points along ${tuple(xFirst)}, and with y first, along ${tuple(yFirst)}. The planes are ${short(apart, 1)} degrees apart.`,
});
