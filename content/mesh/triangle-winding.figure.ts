import { arcPoints, ground } from '@/lib/drawing/guides';
import { line, point, text } from '@/lib/drawing/marks';
import { orbitCamera, orbitEye, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { faceNormal } from '@/lib/math/plane';
import {
  dot,
  normalize,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import { cornersOf, createMesh, type Mesh } from '@/lib/scene/mesh';
import { twoSided } from './faces';

const FRAMING = { target: [0, 0.98, 0], radius: 1.58 } as const;
const VERTICES: Vec3[] = [
  [-1.15, 0.1, 0],
  [1.15, 0.1, 0],
  [0.3, 1.8, 0],
];
const MIDDLE: Vec3 = [0.12, 0.68, 0];
const MESHES = {
  listed: createMesh(VERTICES, [[0, 1, 2]]),
  cycled: createMesh(VERTICES, [[1, 2, 0]]),
  swapped: createMesh(VERTICES, [[0, 2, 1]]),
};
const RUNS = { front: 'anticlockwise', back: 'clockwise', edge: null };

function seenFrom(turn: number, mesh: Mesh) {
  const look: Vec2 = [turn, 14];
  const corners = cornersOf(mesh, 0);
  const normal = faceNormal(...corners);
  // The triangle's plane holds the origin, so the eye's place tells its side.
  const facing = dot(normal, orbitEye(look, SQUARE, FRAMING));
  const side = Math.abs(facing) < 1e-9 ? 'edge' : facing > 0 ? 'front' : 'back';
  const spoke = scale(normalize(subtract(corners[0], MIDDLE)), 0.4);
  const round = arcPoints(MIDDLE, spoke, 5, normal);
  return { look, mesh, round, side } as const;
}

function draw({ look, mesh, round, side }: ReturnType<typeof seenFrom>) {
  const ink = { tone: 'shadow', term: 'round' } as const;
  return scene(
    SQUARE,
    {
      camera: orbitCamera(look, SQUARE, FRAMING),
      cull: 'back',
      solids: twoSided({
        name: 'the triangle',
        mesh,
        edges: 'all',
        tone: 'ink',
        width: 1.5,
      }),
    },
    [
      ground({ radius: 2, step: 0.5 }),
      side !== 'edge' && [
        { ...line(round, { ...ink, width: 3 }), arrow: true },
        point(round[0], { ...ink, radius: 4 }),
      ],
      VERTICES.map((at, i) => point(at, { label: `${i}` })),
      text([200, 374], side === 'edge' ? 'edge on' : `${RUNS[side]}: ${side}`, {
        screen: true,
        side: 'centre',
      }),
    ],
  );
}

export default defineFigure({
  title:
    'One triangle, from both sides. Its front is the side from which its corners run anticlockwise.',
  params: {
    walk: angle('Walk round', 25),
    order: choice('Indices', 'listed', {
      listed: '0 1 2',
      cycled: '1 2 0',
      swapped: '0 2 1',
    }),
  },
  presets: {
    behind: { walk: 155 },
    cycled: { order: 'cycled' },
    flipped: { order: 'swapped' },
  },
  compute: ({ walk, order }) => ({
    yours: seenFrom(walk, MESHES[order]),
    opposite: seenFrom(walk + 180, MESHES[order]),
  }),
  views: [
    { label: 'Your side', size: SQUARE, draw: ({ yours }) => draw(yours) },
    {
      label: 'The other side',
      size: SQUARE,
      draw: ({ opposite }) => draw(opposite),
    },
  ],
  readouts: ({ yours: { side } }) => [
    facts('From your side', [
      row('the corners run', RUNS[side], { term: 'round' }),
      row('so you see its', side, { highlight: true }),
    ]),
  ],
  quotes: ({ yours: { side } }) => ({ side }),
  describe: ({ order, yours, opposite }) =>
    yours.side === 'edge'
      ? 'A triangle seen edge on. It is only a line, so its corners run neither way round.'
      : `One triangle, seen from both sides. From yours, corners ${MESHES[order].indices.join(', ')} run ${RUNS[yours.side]}, so you see its ${yours.side}. From the other, the same corners run ${RUNS[opposite.side]}.`,
});
