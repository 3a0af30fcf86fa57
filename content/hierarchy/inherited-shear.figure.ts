import { angleMark, axes } from '@/lib/drawing/guides';
import { arrow, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { degrees, range } from '@/lib/math/scalar';
import {
  scaling,
  transformDirection,
  transformPoint,
} from '@/lib/math/transform';
import { angleBetween, length, type Vec2 } from '@/lib/math/vector';
import { mergeMeshes } from '@/lib/scene/mesh';
import { flatten, worldFromNamed, type SceneNode } from '@/lib/scene/node';
import { box } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import {
  BASE,
  ELBOW,
  forearmAt,
  hinge,
  REACHING,
  SHOULDER,
  UPPER_ARM,
} from '../scenes/robot-arm';
import { originOf } from './parts';
import { ELBOW_ANGLE, fingertipOf, onTheBench } from './workbench';

const AT_SHOULDER = hinge(SHOULDER, -25);

const TILE = 0.3;
/** A square chequerboard in the forearm's frame, which shows what happens to right angles. */
const BOARD = mergeMeshes(
  range(9).map((i) => {
    const [x, y] = [TILE * (i % 3), TILE * Math.floor(i / 3)];
    return box(
      [x, y, -0.02],
      [x + TILE, y + TILE, 0.02],
      i % 2 ? PAINT.plaster : PAINT.plum,
    );
  }),
);

/** Stands an upper arm on the base, and measures the forearm's axes in the world. */
function mounted(upperArm: SceneNode) {
  const arm = { name: 'base', mesh: BASE, children: [upperArm] };
  const frame = worldFromNamed(arm, 'forearm');
  const x = transformDirection(frame, [1, 0, 0]);
  const y = transformDirection(frame, [0, 1, 0]);
  return { arm, frame, x, y, corner: degrees(angleBetween(x, y)) };
}

type Mounted = ReturnType<typeof mounted>;

function draw({ arm, frame, x, y, corner }: Mounted, look: Vec2, top: number) {
  const view = {
    target: [1.15, top / 2 - 0.2, 0],
    radius: top / 2 + 0.2,
  } as const;
  const board = { name: 'board', mesh: BOARD, worldFromModel: frame };
  return onTheBench(
    SQUARE,
    look,
    view,
    [...flatten(arm), board],
    [
      arrow(
        transformPoint(AT_SHOULDER, [-0.5, 0.4, 0]),
        transformPoint(AT_SHOULDER, [-0.5, 1.9, 0]),
        { tone: 'other' },
      ),
      text(transformPoint(AT_SHOULDER, [-0.55, 1.6, 0]), 'stretch', {
        tone: 'other',
        side: 'w',
      }),
      axes(frame, {
        length: 1.2,
        width: 2.5,
        behind: 'show',
        term: 'frame',
        names: ['x', 'y'],
      }),
      angleMark(originOf(frame), x, y, 0.4, { tone: 'shadow', width: 2 }),
      text(transformPoint(frame, [0.9, 0.9, 0]), `${short(corner, 1)}°`, {
        side: 'se',
      }),
    ],
  );
}

/** The height that both views must take in. */
const headroom = ({ arm }: Mounted) => Math.max(4.9, fingertipOf(arm)[1] + 1.3);

export default defineFigure({
  title:
    'A stretch handed down the tree shears the parts below; kept on a leaf, it does not.',
  params: {
    stretch: slider('Stretch', 1.75, [1, 1.75], { step: 0.05, unit: '×' }),
    elbow: { ...ELBOW_ANGLE, initial: -45 },
    look: orbit(4, 8),
  },
  presets: { straight: { elbow: 0 }, square: { elbow: -90 } },
  compute({ stretch, elbow }) {
    const pose = { ...REACHING, elbow, wrist: 0 };
    const longer = scaling([1, stretch, 1]);
    return {
      inherited: mounted({
        name: 'upper arm',
        mesh: UPPER_ARM,
        parentFromNode: compose(AT_SHOULDER, longer),
        children: [forearmAt(ELBOW, pose)],
      }),
      kept: mounted({
        parentFromNode: AT_SHOULDER,
        children: [
          { name: 'upper arm', mesh: UPPER_ARM, parentFromNode: longer },
          forearmAt(transformPoint(longer, ELBOW), pose),
        ],
      }),
    };
  },
  views: [
    {
      label: 'Scale in the chain',
      size: SQUARE,
      orbit: 'look',
      draw: ({ inherited, look }) => draw(inherited, look, headroom(inherited)),
    },
    {
      label: 'Scale on a leaf',
      size: SQUARE,
      orbit: 'look',
      draw: ({ inherited, kept, look }) =>
        draw(kept, look, headroom(inherited)),
    },
  ],
  readouts: ({ inherited, kept }) => [
    table(
      'The forearm’s axes in the world',
      ['in the chain', 'on a leaf'],
      [
        row('length of x', [length(inherited.x), length(kept.x)], {
          tone: 'x',
        }),
        row('length of y', [length(inherited.y), length(kept.y)], {
          tone: 'y',
        }),
        row('angle', [inherited.corner, kept.corner], {
          digits: 1,
          unit: '°',
          highlight: true,
        }),
      ],
    ),
  ],
  quotes: ({ inherited, kept }) => ({
    sheared: inherited.corner,
    square: kept.corner,
  }),
  describe: ({ stretch, inherited }) =>
    `Two robot arms, each with its upper arm stretched ${short(stretch)} times and a square chequerboard on its forearm. The first forearm inherits the stretch, and the corner of its board measures ${short(inherited.corner, 0)} degrees. The second does not, and its board stays square at any bend of the elbow.`,
});
