import { polygon } from '@/lib/drawing/marks';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { drawingOrder } from '@/lib/inspect/triangle';
import type { Vec2 } from '@/lib/math/vector';
import { judge } from '@/lib/pipeline/frame';
import { prepare } from '@/lib/pipeline/render';
import { meanDepth } from '@/lib/pipeline/sort-keys';
import { cornersOf } from '@/lib/scene/mesh';
import { CUBE, cubeCamera, FACES, GROUND, WIREFRAME } from './cube';
import { painting } from './painting';

const SIZE: Vec2 = [600, 400];

export default defineFigure({
  title: 'Painted from far to near, the near faces bury the far ones.',
  params: {
    painted: stepper('Triangles', 9, 12, { seconds: 0.6 }),
    look: orbit(32, 24),
  },
  presets: {
    start: { painted: 0 },
    half: { painted: 6 },
    finished: { painted: 12 },
  },
  compute({ look }) {
    const staging = {
      camera: cubeCamera(look, SIZE),
      solids: [CUBE],
      sortKey: meanDepth,
    };
    const frame = prepare(painting(SIZE, staging).shot);
    const sorted = drawingOrder(frame).map(({ triangle }) => ({
      ...FACES[Math.floor(triangle / 2)],
      corners: cornersOf(CUBE.mesh, triangle),
      key: judge(frame, frame.batches[0], triangle, meanDepth),
    }));
    return { staging, sorted };
  },
  views: [
    {
      size: SIZE,
      orbit: 'look',
      draw({ staging, sorted, painted }) {
        const latest = sorted[painted - 1];
        return painting(SIZE, { ...staging, limit: painted }, [
          GROUND,
          WIREFRAME,
          latest &&
            polygon(latest.corners, {
              tone: 'accent',
              width: 2.5,
              term: 'latest',
            }),
        ]);
      },
    },
  ],
  readouts: ({ sorted, painted }) => [
    table(
      'The triangles, furthest first',
      ['key', 'colour'],
      sorted.map(({ name, key, color }, i) =>
        row(`${i + 1}. ${name}`, [key, { swatch: color }], {
          highlight: i + 1 === painted,
          quiet: i >= painted,
        }),
      ),
    ),
  ],
  describe: ({ painted, sorted }) =>
    `A cube’s twelve triangles, sorted from far to near, with ${painted} painted${painted > 0 ? `, the latest on its ${sorted[painted - 1].name} face` : ''}. The far side goes down first, like the corner of a room, and the near side then buries it.`,
});
