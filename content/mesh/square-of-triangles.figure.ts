import { handle, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import type { Vec2 } from '@/lib/math/vector';
import { FACE_PAINTS } from './faces';

const TRIANGLES = [
  [0, 1, 2],
  [0, 2, 3],
];
const LIMITS: Vec2[] = [
  [-2.2, 2.2],
  [-1.4, 1.4],
];
const corner = (index: number, at: Vec2) =>
  vector(`Vertex ${index}`, at, LIMITS, { tucked: true });

export default defineFigure({
  title: 'One list says where the corners are, and another how they join up.',
  params: {
    v0: corner(0, [-1, -1]),
    v1: corner(1, [1, -1]),
    v2: corner(2, [1, 1]),
    v3: corner(3, [-1, 1]),
  },
  presets: {
    kite: {
      v0: [-1.3, -1.3],
      v1: [1.2, -0.2],
      v2: [1.2, 1.2],
      v3: [-0.2, 1.2],
    },
  },
  compute: ({ v0, v1, v2, v3 }) => ({ vertices: [v0, v1, v2, v3] }),
  views: [
    {
      draw: ({ vertices }, size) =>
        flat(size, { height: 3.3 }, [
          TRIANGLES.map((indices, i) =>
            polygon(
              indices.map((index) => vertices[index]),
              {
                fill: FACE_PAINTS[i],
                fillOpacity: 0.55,
                label: `triangle ${i}`,
                term: `triangle${i}`,
              },
            ),
          ),
          vertices.map((at, i) =>
            handle(`v${i}`, at, { label: `${i}`, term: `vertex${i}` }),
          ),
        ]),
    },
  ],
  readouts: ({ vertices }) => [
    table(
      'The vertex list',
      ['x', 'y'],
      vertices.map((at, i) => row(`vertex ${i}`, at, { term: `vertex${i}` })),
      1,
    ),
    facts(
      'The index list',
      TRIANGLES.map((indices, i) =>
        row(`triangle ${i}`, indices, { term: `triangle${i}` }),
      ),
      0,
    ),
  ],
  describe: ({ vertices }) =>
    `Vertices 0 to 3 are at ${vertices.map((at) => tuple(at)).join(', ')}. Two triangles share the diagonal from 0 to 2. Moving a vertex changes the vertex list and the shape, but never the index list.`,
});
