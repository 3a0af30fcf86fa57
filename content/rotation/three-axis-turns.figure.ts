import { arcPoints, axes, circlePoints, sector } from '@/lib/drawing/guides';
import { line, point, polygon } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice, orbit } from '@/lib/figure/params';
import { note, product } from '@/lib/figure/readouts';
import { ROTATION_ABOUT, type AxisName } from '@/lib/math/euler';
import { linearPart } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { degrees, radians } from '@/lib/math/scalar';
import { transformDirection } from '@/lib/math/transform';
import { scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import { lookAt } from '@/lib/math/view';
import { NOSE } from '../scenes/toy-plane';
import { ORIGIN, plane, UNIT } from './plane';

/** A positive turn carries `from` towards `to`. `cells` are the ones that hold the 2D turn. */
const TURNS = {
  x: { from: 'y', to: 'z', part: 'fin', start: UNIT.y, cells: [1, 2] },
  y: { from: 'z', to: 'x', part: 'nose', start: NOSE, cells: [0, 2] },
  z: { from: 'x', to: 'y', part: 'wing', start: UNIT.x, cells: [0, 1] },
} as const;

function marks(
  axis: AxisName,
  theta: number,
  end: Vec3,
  names: readonly string[],
) {
  const { start, part } = TURNS[axis];
  return [
    polygon(circlePoints(ORIGIN, 1.2, UNIT[axis]), {
      tone: axis,
      fill: axis,
      fillOpacity: 0.08,
      width: 1,
      under: true,
    }),
    axes(undefined, { length: 1.42, names, behind: 'hide' }),
    sector(ORIGIN, arcPoints(ORIGIN, scale(start, 1.2), theta, UNIT[axis]), {
      tone: 'glow',
    }),
    line([ORIGIN, scale(end, 1.2)], {
      tone: 'accent',
      dash: true,
      behind: 'hide',
    }),
    point(scale(end, 1.2), { tone: 'accent', label: part, term: 'followed' }),
  ];
}

export default defineFigure({
  title:
    'Seen from the tip of its axis, each of the three is the same anticlockwise 2D turn.',
  params: {
    axis: choice('Axis', 'y', { x: 'About x', y: 'About y', z: 'About z' }),
    turn: angle('Angle θ', 50),
    look: orbit(-32, 28, [-85, 85]),
  },
  presets: {
    'about-z': { axis: 'z' },
    left: { axis: 'y', turn: 90 },
    'two-radians': { axis: 'x', turn: degrees(2) },
  },
  compute({ axis, turn }) {
    const theta = radians(turn);
    const rotation = ROTATION_ABOUT[axis](theta);
    return {
      ...TURNS[axis],
      theta,
      rotation,
      end: transformDirection(rotation, TURNS[axis].start),
    };
  },
  views: [
    {
      label: 'From outside',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look, axis, theta, end, rotation }) =>
        scene(
          SQUARE,
          {
            camera: orbitCamera(look, SQUARE, {
              target: [0, 0.15, 0],
              radius: 1.7,
            }),
            solids: [plane(rotation)],
          },
          marks(axis, theta, end, ['x', 'y', 'z']),
        ),
    },
    {
      label: 'From the tip of the axis',
      size: SQUARE,
      draw({ axis, to, theta, end, rotation }) {
        const camera = {
          viewFromWorld: lookAt(scale(UNIT[axis], 20), ORIGIN, UNIT[to]),
          clipFromView: perspective({
            fov: radians(11),
            aspect: 1,
            near: 15,
            far: 25,
          }),
        };
        const names = ['x', 'y', 'z'].map((name) =>
          name === axis ? '' : name,
        );
        return scene(
          SQUARE,
          { camera, solids: [plane(rotation)] },
          marks(axis, theta, end, names),
        );
      },
    },
  ],
  readouts: ({ rotation, start, part, cells, axis, from, to }) => [
    product('R', linearPart(rotation), start, {
      label: `The turn × the ${part}’s direction`,
      highlight: {
        cells: cells.flatMap((i) => cells.map((j): Vec2 => [i, j])),
      },
    }),
    note(`A turn about ${axis} carries ${from} towards ${to}.`),
  ],
  quotes: ({ start, end }) => ({ start, end }),
  describe: ({ axis, turn, from, to, part, start, end }) =>
    `The plane turned ${short(turn)} degrees about ${axis}. Seen from the tip of that axis it is a flat turn, in which a positive angle carries ${from} anticlockwise towards ${to} and no ${axis} coordinate changes. The ${part} swings from ${tuple(start)} to ${tuple(end)}.`,
});
