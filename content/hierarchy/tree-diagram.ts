import { rectangle } from '@/lib/drawing/guides';
import { line, polygon, text, type Marks } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { add, type Vec2 } from '@/lib/math/vector';
import type { SceneNode } from '@/lib/scene/node';

/** Where the middle of each of the arm's boxes is. */
const PLACES: Record<string, Vec2> = {
  base: [0, 2],
  'upper arm': [-1, 1],
  lamp: [1, 1],
  forearm: [-1, 0],
  hand: [-1, -1],
  finger: [-1, -2],
  thumb: [1, -2],
};
const [WIDE, TALL] = [0.88, 0.27];
const CORNERS = rectangle([-WIDE, -TALL], [WIDE, TALL]);

/** The arm's tree. `open` names the nodes on the stack, bottom first, and `drawn` those visited. */
export function treeDiagram(
  size: Vec2,
  root: SceneNode,
  open: readonly (string | undefined)[],
  drawn: readonly (string | undefined)[],
) {
  const marksOf = ({ name = '', children = [] }: SceneNode): Marks => {
    const at = PLACES[name];
    const isOpen = open.includes(name);
    const isTop = name === open.at(-1);
    const tone = isOpen ? 'accent' : drawn.includes(name) ? 'ink' : 'faint';
    return [
      children.map(({ name: child = '' }) =>
        line([add(at, [0, -TALL]), add(PLACES[child], [0, TALL])], {
          ...(open.includes(child)
            ? { tone: 'accent', width: 2.5 }
            : { tone: 'faint' }),
        }),
      ),
      polygon(
        CORNERS.map((corner) => add(at, corner)),
        {
          tone,
          width: isTop ? 3.5 : 1.25,
          dash: !drawn.includes(name),
          ...(isOpen && { fill: 'glow', fillOpacity: 0.12, term: 'open' }),
        },
      ),
      text(at, name, { side: 'centre', tone }),
      children.map(marksOf),
    ];
  };
  return flat(
    size,
    { centre: [0, 0.32], height: 5.7, width: 4.3, paper: 'none' },
    marksOf(root),
  );
}
