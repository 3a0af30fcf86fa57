import { line, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { playable, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose, IDENTITY } from '@/lib/math/matrix';
import { dropZ } from '@/lib/math/pinhole';
import { lerp, radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { placement, transformPoint } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { HOUSE } from '../scenes/house';
import { chequerboard } from './scenery';

const SIZE: Vec2 = [460, 400];
const FOCAL = 2.35;
const MIDDLE = 9;
const BOARD = chequerboard(6);
const TIPPED = placement({
  translate: [0, -0.5, -MIDDLE],
  rotate: [radians(36), 0, 0],
});
const HOUSES = (
  [
    ['near', [1.5, 0, 1.65]],
    ['far', [-1.5, 0, -1.65]],
  ] as const
).map(([name, spot]) => ({
  name: `the ${name} house`,
  mesh: HOUSE,
  edges: 'creases' as const,
  worldFromModel: compose(
    TIPPED,
    placement({
      translate: spot,
      rotate: [0, -0.5, 0],
      scale: [0.95, 0.95, 0.95],
    }),
  ),
}));
const MIDDLE_LINE = [-3, 3].map((x) => transformPoint(TIPPED, [x, 0, 0]));
const depthOnBoard = (spot: Vec3) => -transformPoint(TIPPED, spot)[2];
const EDGES = {
  near: depthOnBoard([0, 0, 3]),
  middle: MIDDLE,
  far: depthOnBoard([0, 0, -3]),
};

/** Divides by a blend of the middle depth and each point's own. */
function blendedLens(amount: number): Mat4 {
  const [width, height] = SIZE;
  return [
    [(FOCAL * height) / width, 0, 0, 0],
    [0, FOCAL, 0, 0],
    [0, 0, -0.5, -0.5 * MIDDLE],
    [0, 0, -amount, (1 - amount) * MIDDLE],
  ];
}

function picture(amount: number) {
  return scene(
    SIZE,
    {
      camera: { viewFromWorld: IDENTITY, clipFromView: blendedLens(amount) },
      solids: [
        {
          name: 'the board',
          mesh: BOARD,
          worldFromModel: TIPPED,
          edges: 'creases',
        },
        ...HOUSES,
      ],
    },
    [
      line(MIDDLE_LINE, { tone: 'shadow', width: 5, behind: 'hide' }),
      line(MIDDLE_LINE, {
        tone: 'glow',
        width: 3,
        behind: 'hide',
        term: 'middle',
      }),
      text(transformPoint(TIPPED, [0, 0, 3]), 'near', {
        tone: 'muted',
        side: 's',
      }),
      text(transformPoint(TIPPED, [1.5, 0, -3]), 'far', {
        tone: 'muted',
        side: 'n',
      }),
    ],
  );
}

const widthAt = (depth: number, amount: number) =>
  dropZ([6, 0, -depth], FOCAL, lerp(MIDDLE, depth, amount))[0];

export default defineFigure({
  title:
    'With z dropped, both houses are the same size. Perspective tells them apart.',
  params: {
    amount: playable(slider('Perspective', 1, [0, 1], { step: 0.01 }), 2.5),
  },
  presets: { none: { amount: 0 } },
  views: [
    { label: 'With z dropped', size: SIZE, draw: () => picture(0) },
    {
      label: 'With perspective',
      size: SIZE,
      draw: ({ amount }) => picture(amount),
    },
  ],
  readouts: ({ amount }) => [
    table(
      'How wide the board is drawn',
      ['depth', 'dropped', 'divided'],
      Object.entries(EDGES).map(([name, depth]) =>
        row(name, [depth, widthAt(depth, 0), widthAt(depth, amount)], {
          highlight: name === 'middle',
          term: name,
        }),
      ),
    ),
  ],
  describe: ({ amount }) =>
    `Two equal houses on a chequerboard, drawn twice. With z dropped, the near and far houses are the same size and the board is a rectangle. ${amount > 0 ? `With ${short(100 * amount, 0)}% perspective, the near house is the larger, and the board’s near edge is ${short(widthAt(EDGES.near, amount) / widthAt(EDGES.far, amount))} times as wide as its far one.` : 'With no perspective, the second picture is the same.'}`,
});
