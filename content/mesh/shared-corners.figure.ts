import { ground } from '@/lib/drawing/guides';
import { line, point } from '@/lib/drawing/marks';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { add, distance, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import {
  moveVertices,
  trianglesOf,
  vertexCount,
  verticesOf,
  type Mesh,
} from '@/lib/scene/mesh';
import { cube } from '@/lib/scene/shapes';
import { paintedInPairs } from './faces';

const CORNER: Vec3 = [1, 1, 1];
const OUTWARDS: Vec3 = [0.25, 1, 0.1];
const SHARED = cube();
const COPIED = paintedInPairs(trianglesOf(SHARED));

const atCorner = (mesh: Mesh) =>
  verticesOf(mesh).flatMap((at, i) => (distance(at, CORNER) === 0 ? [i] : []));

/** Moves one entry of the vertex list, whatever else lies in the same place. */
function pulled(mesh: Mesh, pull: number, look: Vec2) {
  const chosen = atCorner(mesh).at(-1);
  const tip = add(CORNER, scale(OUTWARDS, pull));
  const moved = moveVertices(mesh, (at, i) => (i === chosen ? tip : at));
  return scene(
    SQUARE,
    {
      camera: orbitCamera(look, SQUARE, { target: [0, 0.3, 0], radius: 2.2 }),
      solids: [
        {
          name: 'the cube',
          mesh: paintedInPairs(trianglesOf(moved)),
          edges: 'all',
        },
      ],
    },
    [
      ground({ radius: 2.5, step: 0.5, centre: [0, -1, 0] }),
      line([CORNER, tip], { tone: 'shadow', dash: true }),
      point(CORNER, { tone: 'shadow', radius: 3 }),
      point(tip, { tone: 'accent', term: 'pulled' }),
    ],
  );
}

export default defineFigure({
  title:
    'Triangles that share a vertex stay joined. Triangles with copies tear.',
  params: {
    pull: slider('Pull one vertex', 0.75, [0, 1]),
    look: orbit(28, 16, [2, 60]),
  },
  presets: { untouched: { pull: 0 } },
  views: [
    {
      label: 'Shared',
      size: SQUARE,
      orbit: 'look',
      draw: ({ pull, look }) => pulled(SHARED, pull, look),
    },
    {
      label: 'Copied',
      size: SQUARE,
      orbit: 'look',
      draw: ({ pull, look }) => pulled(COPIED, pull, look),
    },
  ],
  readouts: () => [
    table(
      'Vertices stored',
      ['shared', 'copied'],
      [
        row('in all', [SHARED, COPIED].map(vertexCount)),
        row(
          'at that corner',
          [SHARED, COPIED].map((mesh) => atCorner(mesh).length),
        ),
      ],
      0,
    ),
  ],
  quotes: () => ({
    shared: vertexCount(SHARED),
    copied: vertexCount(COPIED),
    copies: atCorner(COPIED).length,
  }),
  describe: ({ pull }) =>
    pull > 0
      ? 'Two cubes, each with one vertex pulled upwards. The first shares that vertex among its triangles, so they all stretch and it stays closed. The second has a copy for each, so one triangle peels away and leaves a gap.'
      : 'Two cubes that look the same, though the first shares its corners among its triangles and the second copies them.',
});
