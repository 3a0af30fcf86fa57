import { line, point, points, text, type Marks } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, playable, slider } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import {
  axesInOrder,
  rotationFromEuler,
  type EulerAngles,
} from '@/lib/math/euler';
import { determinant, mixMatrices } from '@/lib/math/matrix';
import {
  matrixFromQuaternion,
  multiplyQuaternions,
  quaternionFromAxisAngle,
  slerp,
} from '@/lib/math/quaternion';
import { radians, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { transformPoint } from '@/lib/math/transform';
import { mix, scale, type Vec3 } from '@/lib/math/vector';
import { NOSE } from '../scenes/toy-plane';
import { airfield, degreesBetween, plane, UNIT } from './plane';

/** Pitch, yaw and roll in degrees, at the start and at the end. */
const TRIPS: Record<'loop' | 'half' | 'small', readonly [Vec3, Vec3]> = {
  loop: [
    [25, -85, 0],
    [30, 85, 175],
  ],
  half: [
    [0, -90, 0],
    [0, 90, 0],
  ],
  small: [
    [0, -25, 0],
    [20, 0, 15],
  ],
};

const METHODS = {
  entries: 'Matrix entries',
  euler: 'Euler angles',
  slerp: 'Slerp',
};
/** Which step of its path each name stands beside. */
const LABELS = {
  entries: { at: 24, side: 'e' },
  euler: { at: 8, side: 'sw' },
  slerp: { at: 12, side: 'n' },
} as const;
type Method = keyof typeof METHODS;
const ORDER = Object.keys(METHODS) as Method[];

const FLAT = 1e-9;

const anglesOf = ([x, y, z]: Vec3): EulerAngles => ({
  x: radians(x),
  y: radians(y),
  z: radians(z),
});
const matrixOf = (pose: Vec3) => rotationFromEuler(anglesOf(pose), 'yxz');
const quaternionOf = (pose: Vec3) =>
  axesInOrder('yxz')
    .map((axis) => quaternionFromAxisAngle(UNIT[axis], anglesOf(pose)[axis]))
    .reduce((outer, inner) => multiplyQuaternions(outer, inner));

function blend(
  method: Method,
  [from, to]: readonly [Vec3, Vec3],
  t: number,
): Mat4 {
  if (method === 'entries') return mixMatrices(matrixOf(from), matrixOf(to), t);
  if (method === 'euler') return matrixOf(mix(from, to, t));
  return matrixFromQuaternion(slerp(quaternionOf(from), quaternionOf(to), t));
}

/** The degrees turned along a path of rotations, added up step by step. */
function turning(path: readonly Mat4[]): number {
  return path
    .slice(1)
    .reduce((sum, next, i) => sum + degreesBetween(path[i], next), 0);
}

const eachMethod = <Result>(make: (method: Method) => Result) => ({
  entries: make('entries'),
  euler: make('euler'),
  slerp: make('slerp'),
});

/** A little ahead of the nose, so that the plane does not hide its paths. */
const TRACER = scale(NOSE, 1.3);

/** Where the nose goes, with a dot at each eighth of t. */
function trail(method: Method, path: readonly Mat4[], chosen: boolean): Marks {
  const places = path.map((rotation) => transformPoint(rotation, TRACER));
  const style = {
    tone: chosen ? 'accent' : 'muted',
    behind: 'dim',
    term: 'trail',
  } as const;
  return [
    line(places, { ...style, width: chosen ? 2 : 1.25 }),
    points(
      places.filter((_, i) => i % 3 === 0),
      { ...style, radius: chosen ? 3.5 : 2.5 },
    ),
    text(places[LABELS[method].at], METHODS[method], {
      tone: style.tone,
      side: LABELS[method].side,
    }),
  ];
}

export default defineFigure({
  title:
    'Blended matrices shrink, blended angles wander, and slerp takes the short way at a steady rate.',
  params: {
    t: playable(slider('How far, t', 0.5, [0, 1], { step: 0.01 }), 4),
    method: choice('Blend', 'slerp', {
      entries: 'Entries',
      euler: 'Angles',
      slerp: 'Slerp',
    }),
    trip: choice('Journey', 'loop', {
      loop: 'Over the top',
      half: 'About turn',
      small: 'A small turn',
    }),
    look: orbit(-156, 28),
  },
  presets: {
    start: { t: 0, method: 'entries' },
    entries: { method: 'entries' },
    angles: { method: 'euler' },
    collapsed: { trip: 'half', method: 'entries' },
  },
  compute({ t, trip }) {
    const paths = eachMethod((method) =>
      spread(0, 1, 25).map((at) => blend(method, TRIPS[trip], at)),
    );
    const now = eachMethod((method) => blend(method, TRIPS[trip], t));
    return {
      paths,
      now,
      volume: eachMethod((method) => determinant(now[method])),
      turned: {
        entries: null,
        euler: turning(paths.euler),
        slerp: turning(paths.slerp),
      },
    };
  },
  views: [
    {
      size: [600, 420],
      orbit: 'look',
      draw({ look, method, paths, now, volume }, size) {
        const camera = orbitCamera(look, size, {
          target: [-0.12, 0.25, 0],
          radius: 1.45,
        });
        const tracer = transformPoint(now[method], TRACER);
        // A plane with no volume has no faces to show, only vertices.
        const solid = {
          ...plane(now[method]),
          ...(volume[method] < FLAT && { vertices: true, faces: false }),
        };
        return scene(size, { camera, solids: [solid] }, [
          airfield(now[method]),
          ORDER.map((one) => trail(one, paths[one], one === method)),
          line([transformPoint(now[method], NOSE), tracer], {
            tone: 'accent',
            dash: true,
            behind: 'hide',
          }),
          point(tracer, { tone: 'accent', radius: 6 }),
        ]);
      },
    },
  ],
  readouts: ({ method, volume, turned }) => [
    table(
      'Volume now, and degrees turned in all',
      ['volume', 'degrees'],
      ORDER.map((one) =>
        row(METHODS[one], [volume[one], turned[one]], {
          highlight: one === method,
        }),
      ),
    ),
    volume[method] < FLAT
      ? warning('The plane is squashed into a line.')
      : note('A true turn keeps the volume at 1.'),
  ],
  quotes: ({ volume, turned }) => ({
    volume: volume.entries,
    euler: turned.euler,
    slerp: turned.slerp,
  }),
  describe: ({ t, method, volume, turned }) =>
    `Three paths lead a plane’s nose between the same two orientations, and it is ${short(t)} of the way along the one marked ${METHODS[method]}. Blending matrix entries cuts the corner, and leaves ${short(volume.entries)} of its volume. Blending Euler angles keeps it rigid, and turns it ${short(turned.euler, 0)} degrees in all. Slerp takes the shortest way, ${short(turned.slerp, 0)} degrees.`,
});
