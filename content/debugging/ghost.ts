import { lines, type Marks } from '@/lib/drawing/marks';
import { xy } from '@/lib/math/vector';
import type { Program } from '@/lib/mistakes/program';
import { traceVertex } from '@/lib/mistakes/trace';
import { creaseEdges } from '@/lib/scene/edges';
import { tripleAt } from '@/lib/scene/mesh';
import { HOUSE_GHOST } from '../scenes/house';

const EDGES = creaseEdges(HOUSE_GHOST.mesh).map((ends) =>
  ends.map((vertex) => tripleAt(HOUSE_GHOST.mesh.positions, vertex)),
);

/** Where the correct program draws the house's walls, to lay over a wrong picture. */
export function ghostOf(right: Program): Marks {
  const runs = EDGES.map((ends) =>
    ends.flatMap((end) => {
      const { screen } = traceVertex(right, 0, end);
      return screen ? [xy(screen)] : [];
    }),
  );
  const style = { screen: true, dash: true } as const;
  return [
    // A backing, or the dashes are lost against walls as pale or dark as they are.
    lines(runs, { ...style, tone: 'stage', width: 3, opacity: 0.7 }),
    lines(runs, { ...style, tone: 'other', width: 1.25, term: 'ghost' }),
  ];
}
