import { arrow } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit } from '@/lib/figure/params';
import { facts, matrix, note, row, warning } from '@/lib/figure/readouts';
import { rotationFromEuler } from '@/lib/math/euler';
import { linearPart } from '@/lib/math/matrix';
import { degrees, radians } from '@/lib/math/scalar';
import { rotationX } from '@/lib/math/transform';
import { angleBetween, cross, scale } from '@/lib/math/vector';
import { axleMarks, gimbals } from './gimbals';
import { degreesBetween, ORIGIN } from './plane';

export default defineFigure({
  title: 'With the nose straight up, yaw and roll turn about the same line.',
  params: {
    pitch: angle('Pitch', 90, [0, 90]),
    both: angle('Yaw and roll together', 30, [-90, 90]),
    look: orbit(-8, 14, [-85, 85]),
  },
  presets: { free: { pitch: 0 }, nearly: { pitch: 85 } },
  compute({ pitch, both }) {
    const angles = { x: radians(pitch), y: radians(both), z: radians(both) };
    const { solids, axles } = gimbals(angles, 'yxz');
    const [outer, middle, inner] = axles.map(({ direction }) => direction);
    const rotation = rotationFromEuler(angles, 'yxz');
    return {
      solids,
      axles,
      rotation,
      locked: pitch === 90,
      lost: cross(middle, outer),
      gap: 180 - degrees(angleBetween(outer, inner)),
      moved: degreesBetween(rotationX(angles.x), rotation),
    };
  },
  views: [
    {
      orbit: 'look',
      draw: ({ look, solids, axles, locked, lost }, size) =>
        scene(
          size,
          { camera: orbitCamera(look, size, { radius: 2.3 }), solids },
          [
            axleMarks(axles),
            locked &&
              arrow(ORIGIN, scale(lost, 2.1), {
                tone: 'wrong',
                label: 'no axle this way',
                term: 'lost',
                behind: 'hide',
              }),
          ],
        ),
    },
  ],
  readouts: ({ rotation, gap, moved, locked }) => [
    facts(
      'How near to locking',
      [
        row('between yaw and roll axles', gap, { unit: '°' }),
        row('the two together turn it', moved, { unit: '°' }),
      ],
      1,
    ),
    matrix('R', linearPart(rotation), {
      label: 'Ry × Rx × Rz',
      axisColumns: true,
    }),
    locked
      ? warning('Gimbal lock: the roll undoes the yaw.')
      : note('The three axles point three different ways.'),
  ],
  quotes: ({ moved, both, pitch }) => ({ moved, both, pitch }),
  describe: ({ locked, gap, both, moved }) =>
    `The plane in its three rings. ${locked ? 'Its nose is straight up, which lays the roll axle along the yaw axle, so the two turns cancel' : `The yaw and roll axles are ${short(gap)} degrees from lining up, and the closer they come the more their turns cancel`}. With ${short(both)} degrees of each, the plane has turned ${short(moved, 1)}.`,
});
