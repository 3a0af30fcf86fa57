import { lines, polygon } from '@/lib/drawing/marks';
import {
  orbitCamera,
  orbitEye,
  SQUARE,
  type Solid,
} from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { mix, type Vec2 } from '@/lib/math/vector';
import {
  backToFront,
  buildBsp,
  heightAbove,
  planeOf,
  splitTriangle,
} from '@/lib/scene/bsp';
import { WHITE } from '@/lib/scene/color';
import { faceMesh } from '@/lib/scene/mesh';
import { layOut, treePicture } from './bsp-diagram';
import { numbered, outlineOf } from './bsp-pieces';
import { painting } from './painting';
import { COLORS, CYCLE, letterOf } from './triangles';

/** Wide enough for a phone to stack the views, instead of shrinking them. */
const SIZE: Vec2 = [460, 400];
const FRAMING = { target: [0.15, 0.35, 0], radius: 2.2 } as const;

const TREE = buildBsp(CYCLE);
const DIVIDER = planeOf(CYCLE[0].corners);
/** One for each node of the tree, root first. */
const PIECES = layOut(TREE).map((node) => ({
  ...node,
  letter: node.on[0].letter,
  outline: outlineOf(node.on),
}));
const TRIANGLES = PIECES.flatMap(({ on }) => on).length;

/** Where A's plane crosses each of the other two. */
const CROSSINGS = CYCLE.slice(1).map((face) =>
  splitTriangle(face, DIVIDER).back[0].corners.filter(
    (corner) => heightAbove(DIVIDER, corner) === 0,
  ),
);
/** The dark border keeps a cut clear against pale paint in the dark theme. */
const CUTS = [
  lines(CROSSINGS, { tone: 'shadow', width: 5, behind: 'hide' }),
  lines(CROSSINGS, { tone: 'other', width: 3, behind: 'hide', term: 'cuts' }),
];

const UNPAINTED = lines(
  CYCLE.map(({ corners }) => [...corners, corners[0]]),
  { tone: 'muted', width: 1, under: true },
);

export default defineFigure({
  title:
    'Cut along their own planes, the triangles have a correct order from every eye.',
  params: {
    painted: stepper('Pieces', PIECES.length, PIECES.length),
    look: orbit(0, 0, [-80, 80]),
  },
  presets: { start: { painted: 0 }, behind: { look: [170, 0] } },
  compute({ look }) {
    const eye = orbitEye(look, SIZE, FRAMING);
    const order = backToFront(TREE, eye);
    const sorted = PIECES.toSorted(
      (a, b) => order.indexOf(a.on[0]) - order.indexOf(b.on[0]),
    );
    const beyond = sorted.indexOf(PIECES[0]);
    const pieces = sorted.map((piece, i) => ({
      ...piece,
      color: mix(COLORS[piece.letter], WHITE, i < beyond ? 0.5 : 0),
    }));
    return { eye, pieces, beyond, inFront: heightAbove(DIVIDER, eye) > 0 };
  },
  views: [
    {
      label: 'The pieces',
      size: SIZE,
      orbit: 'look',
      draw({ pieces, painted, eye, look }) {
        const shown = pieces.slice(0, painted);
        const solids = shown.map(({ letter, outline, color }): Solid => ({
          name: `a piece of ${letter}`,
          mesh: faceMesh(outline, color),
          edges: 'creases',
        }));
        const latest = painted < pieces.length && shown.at(-1);
        return painting(
          SIZE,
          { camera: orbitCamera(look, SIZE, FRAMING), solids },
          [
            UNPAINTED,
            CUTS,
            CYCLE.map(letterOf),
            numbered(shown, eye),
            latest && polygon(latest.outline, { tone: 'accent', width: 2.5 }),
          ],
        );
      },
    },
    {
      label: 'The tree',
      size: SQUARE,
      draw: ({ pieces, painted, inFront }, size) =>
        treePicture(size, pieces, painted, inFront),
    },
  ],
  readouts: ({ pieces, beyond, painted }) => [
    facts(
      'Pieces, in painting order',
      [
        row('beyond A’s plane', beyond, {
          highlight: painted > 0 && painted <= beyond,
        }),
        row('A itself', 1, { highlight: painted === beyond + 1 }),
        row('on the eye’s side', pieces.length - beyond - 1, {
          highlight: painted > beyond + 1,
        }),
      ],
      0,
    ),
  ],
  quotes: ({ pieces }) => ({ pieces: pieces.length, triangles: TRIANGLES }),
  describe: ({ pieces, beyond, painted }) =>
    `The ring of three triangles, cut into ${pieces.length} pieces, beside a tree with A at its root. The ${beyond} pieces beyond A’s plane come first, then A, then those on the eye’s side, so each rightly covers those before. ${painted} are painted so far.`,
});
