import {
  axesFromBook,
  axisName,
  BOOK_AXES,
  bookFromAxes,
  isLeftHanded,
  Z_FORWARD,
  type Axes,
} from '@/lib/conventions/axes';
import { axes, ground, shadow } from '@/lib/drawing/guides';
import { line, point, text } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { facts, product, row } from '@/lib/figure/readouts';
import { determinant, linearPart } from '@/lib/math/matrix';
import { transformPoint } from '@/lib/math/transform';
import type { Vec3 } from '@/lib/math/vector';
import { TOY_PLANE } from '../scenes/toy-plane';

const PROGRAMS = {
  book: BOOK_AXES,
  unity: Z_FORWARD,
  unreal: { right: [0, 1, 0], up: [0, 0, 1], forward: [1, 0, 0] },
  ros: { right: [0, -1, 0], up: [0, 0, 1], forward: [1, 0, 0] },
} satisfies Record<string, Axes>;

const PLANE = { name: 'the plane', mesh: TOY_PLANE };
const WING_TIP: Vec3 = [1.1, 0.03, -0.2];
/** Clear of the wing, and of whichever axis runs along it. */
const TAG: Vec3 = [1.35, 0.2, 0.3];
const FLOOR = -0.51;

export default defineFigure({
  title:
    'The plane stays put while the axes are renamed. One matrix converts the numbers.',
  params: {
    program: choice('Axes', 'unreal', {
      book: 'This book',
      unity: 'Unity',
      unreal: 'Unreal',
      ros: 'ROS',
    }),
    look: orbit(128, 24),
  },
  presets: {
    book: { program: 'book' },
    unity: { program: 'unity' },
    ros: { program: 'ros' },
  },
  compute({ program }) {
    const own: Axes = PROGRAMS[program];
    const change = axesFromBook(own);
    return {
      own,
      change,
      tip: transformPoint(change, WING_TIP),
      hand: isLeftHanded(own) ? 'left-handed' : 'right-handed',
    };
  },
  views: [
    {
      orbit: 'look',
      draw({ own, tip, look }, size) {
        const camera = orbitCamera(look, size, {
          target: [0, 0.25, 0],
          radius: 1.35,
        });
        return scene(size, { camera, solids: [PLANE] }, [
          ground({ radius: 2.5, step: 0.5, centre: [0, FLOOR, 0] }),
          shadow(PLANE, FLOOR),
          axes(bookFromAxes(own), { length: 1.45, width: 2.5 }),
          line([WING_TIP, TAG], { tone: 'accent', width: 1, term: 'tip' }),
          text(TAG, tuple(tip), { tone: 'accent', term: 'tip', side: 'n' }),
          point(WING_TIP, { tone: 'accent', term: 'tip' }),
        ]);
      },
    },
  ],
  readouts: ({ own, change, hand }) => [
    facts('In these axes', [
      row('right', axisName(own.right)),
      row('up', axisName(own.up)),
      row('forward', axisName(own.forward)),
      row('determinant', determinant(change), { digits: 0 }),
      row('so they are', hand),
    ]),
    product('axesFromBook', linearPart(change), WING_TIP, {
      label: 'axesFromBook × the wing tip',
      axisColumns: true,
    }),
  ],
  quotes: ({ tip, change }) => ({ tip, determinant: determinant(change) }),
  describe: ({ own, tip, hand }) =>
    `A toy plane stays still while its axes are renamed. These are ${hand}, with ${axisName(own.right)} right, ${axisName(own.up)} up and ${axisName(own.forward)} forward. The right wing tip is at ${tuple(tip)}: always the same three numbers, changing only their places and signs.`,
});
