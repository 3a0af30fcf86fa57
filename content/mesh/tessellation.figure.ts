import { circlePoints } from '@/lib/drawing/guides';
import { line } from '@/lib/drawing/marks';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider, toggle } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { triangleCount, vertexCount } from '@/lib/scene/mesh';
import { sphere, torus } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';

const EQUATOR = circlePoints([0, 0, 0], 1, [0, 1, 0]);

export default defineFigure({
  title: 'More triangles come closer to a curve, and cost more to draw.',
  params: {
    steps: slider('Steps round', 8, [4, 32], { whole: true, step: 2 }),
    wires: toggle('Show edges', true),
    look: orbit(10, 32, [-85, 85]),
  },
  presets: {
    coarse: { steps: 4 },
    doubled: { steps: 16 },
    fine: { steps: 32, wires: false },
  },
  compute({ steps, wires }) {
    // An even count of rows puts a ring of vertices on the equator.
    const rows = 2 * Math.ceil(steps / 4);
    return {
      ball: sphere(steps, rows),
      ring: torus(steps, Math.max(rows, 3)),
      edges: wires ? ('all' as const) : undefined,
      gap: 100 * (1 - Math.cos(Math.PI / steps)),
    };
  },
  views: [
    {
      label: 'Sphere',
      size: SQUARE,
      orbit: 'look',
      draw: ({ ball, edges, look }) =>
        scene(
          SQUARE,
          {
            camera: orbitCamera(look, SQUARE, {
              target: [0, 0.06, 0],
              radius: 1.3,
            }),
            cull: 'back',
            solids: [
              {
                name: 'the sphere',
                mesh: ball,
                edges,
                material: { color: PAINT.teal },
              },
            ],
          },
          line(EQUATOR, {
            tone: 'glow',
            width: 2.5,
            behind: 'hide',
            term: 'equator',
          }),
        ),
    },
    {
      label: 'Torus',
      size: SQUARE,
      orbit: 'look',
      draw: ({ ring, edges, look }) =>
        scene(SQUARE, {
          camera: orbitCamera(look, SQUARE, { radius: 1.58 }),
          cull: 'back',
          solids: [
            {
              name: 'the torus',
              mesh: ring,
              edges,
              material: { color: PAINT.rose },
            },
          ],
        }),
    },
  ],
  readouts: ({ ball, ring, gap }) => [
    table(
      'The cost',
      ['sphere', 'torus'],
      [
        row('vertices', [ball, ring].map(vertexCount)),
        row('triangles', [ball, ring].map(triangleCount)),
      ],
      0,
    ),
    facts('The error, as a share of the radius', [
      row('gap at the equator', gap, { digits: 1, unit: '%', term: 'equator' }),
    ]),
  ],
  quotes: ({ ring, gap }) => ({ triangles: triangleCount(ring), gap }),
  describe: ({ ball, ring, gap }) =>
    `A sphere of ${triangleCount(ball)} flat triangles and a ring of ${triangleCount(ring)}. The sphere’s vertices touch its true equator, but its edges cut inside by ${gap.toFixed(1)}% of the radius. Twice the steps leave about a quarter of the gap, for about four times the triangles.`,
});
