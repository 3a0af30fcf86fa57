import { ground } from '@/lib/drawing/guides';
import { lines, polygon } from '@/lib/drawing/marks';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, stepper } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { distance, type Vec3 } from '@/lib/math/vector';
import { creaseEdges, uniqueEdges, type Edge } from '@/lib/scene/edges';
import {
  createMesh,
  trianglesOf,
  tripleAt,
  verticesOf,
} from '@/lib/scene/mesh';
import { cube } from '@/lib/scene/shapes';
import { paintedInPairs } from './faces';
import { numbered } from './lists';

const VERTICES = verticesOf(cube());
/** Far sides first, so that each new triangle lands in plain view. */
const INDICES = [10, 11, 4, 5, 6, 7, 2, 3, 0, 1, 8, 9].map((triangle): Vec3 =>
  tripleAt(cube().indices, triangle),
);
const CUBE = createMesh(VERTICES, INDICES);
const TRIANGLES = trianglesOf(CUBE);
const EDGES = { outline: creaseEdges(CUBE), all: uniqueEdges(CUBE) };
const DIAGONALS = EDGES.all.filter(
  ([a, b]) => distance(VERTICES[a], VERTICES[b]) > 2,
);
const ends = (edge: Edge) => edge.map((index) => VERTICES[index]);

export default defineFigure({
  title: 'Eight vertices and twelve triangles make a cube.',
  params: {
    count: stepper('Triangles', 7, TRIANGLES.length, { seconds: 0.6 }),
    edges: choice('Show', 'outline', {
      outline: 'Cube’s edges',
      all: 'Mesh’s edges',
    }),
    look: orbit(28, 22, [-60, 70]),
  },
  presets: {
    empty: { count: 0 },
    closed: { count: 12 },
    diagonals: { count: 0, edges: 'all' },
  },
  compute: ({ count }) => ({ latest: INDICES.slice(0, count).at(-1) }),
  views: [
    {
      orbit: 'look',
      draw: ({ count, edges, look, latest }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, { radius: 1.9 }),
            solids: [
              count > 0 && {
                name: 'the cube',
                mesh: paintedInPairs(TRIANGLES.slice(0, count)),
                edges: 'all',
              },
            ],
          },
          [
            ground({ radius: 3, step: 0.5, centre: [0, -1, 0] }),
            lines(EDGES.outline.map(ends), { behind: 'dim' }),
            edges === 'all' &&
              lines(DIAGONALS.map(ends), {
                tone: 'other',
                dash: true,
                width: 2,
                behind: 'dim',
              }),
            latest &&
              polygon(
                latest.map((index) => VERTICES[index]),
                { tone: 'glow', width: 4, behind: 'dim', term: 'latest' },
              ),
            numbered(VERTICES),
          ],
        ),
    },
  ],
  readouts: ({ latest, edges }) => [
    facts('So far', [
      row('newest triangle', latest?.join(' ') ?? null, { term: 'latest' }),
      row('edges in the wireframe', EDGES[edges].length, { digits: 0 }),
    ]),
    table(
      'The vertex list',
      ['x', 'y', 'z'],
      VERTICES.map((at, i) =>
        row(`vertex ${i}`, at, { highlight: latest?.includes(i) }),
      ),
      0,
    ),
  ],
  quotes: ({ count, edges }) => ({
    vertices: VERTICES.length,
    triangles: count,
    edges: EDGES[edges].length,
  }),
  describe: ({ count, latest, edges }) =>
    `A cube on ${VERTICES.length} shared vertices, with ${count} of its ${TRIANGLES.length} triangles filled, two to a side.${latest ? ` The newest joins vertices ${latest.join(', ')}.` : ''} Its wireframe shows ${EDGES[edges].length} edges, ${edges === 'all' ? 'counting' : 'leaving out'} the diagonal of each side.`,
});
