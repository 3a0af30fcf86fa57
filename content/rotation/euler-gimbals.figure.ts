import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice, orbit } from '@/lib/figure/params';
import { matrix, row, table } from '@/lib/figure/readouts';
import { axesInOrder, rotationFromEuler } from '@/lib/math/euler';
import { linearPart } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import { transformPoint } from '@/lib/math/transform';
import { NOSE } from '../scenes/toy-plane';
import { axleMarks, gimbals } from './gimbals';

/** Large angles, so that a change of order is plain to see. */
const BANKED = { yaw: -70, pitch: -20, roll: 60 };

export default defineFigure({
  title:
    'Three angles are three nested rings, and each ring carries those inside it.',
  params: {
    yaw: angle('Yaw, about y', 35),
    pitch: angle('Pitch, about x', -20),
    roll: angle('Roll, about z', 25),
    order: choice('Rings, outermost first', 'yxz', {
      yxz: 'yxz',
      yzx: 'yzx',
      xyz: 'xyz',
      xzy: 'xzy',
      zxy: 'zxy',
      zyx: 'zyx',
    }),
    look: orbit(-110, 16, [-85, 85]),
  },
  presets: {
    rest: { yaw: 0, pitch: 0, roll: 0 },
    banked: BANKED,
    reordered: { ...BANKED, order: 'zxy' },
  },
  compute({ yaw, pitch, roll, order }) {
    const angles = { x: radians(pitch), y: radians(yaw), z: radians(roll) };
    const rotation = rotationFromEuler(angles, order);
    return {
      ...gimbals(angles, order),
      rotation,
      nose: transformPoint(rotation, NOSE),
    };
  },
  views: [
    {
      orbit: 'look',
      draw: ({ look, solids, axles }, size) =>
        scene(
          size,
          { camera: orbitCamera(look, size, { radius: 2.3 }), solids },
          axleMarks(axles),
        ),
    },
  ],
  readouts: ({ rotation, order, nose }) => [
    matrix('R', linearPart(rotation), {
      label: axesInOrder(order)
        .map((axis) => `R${axis}`)
        .join(' × '),
      axisColumns: true,
    }),
    table('Where the nose points', ['x', 'y', 'z'], [row('nose', nose)]),
  ],
  quotes: ({ nose }) => ({ nose }),
  describe: ({ order, nose }) =>
    `The plane hangs in three nested rings, which turn about ${axesInOrder(order).join(', ')} from the outside in. Turning a ring carries the axles inside it and leaves those outside alone, so the order matters. The nose points along ${tuple(nose)}.`,
});
