import { circlePoints } from '@/lib/drawing/guides';
import { line, polygon, text } from '@/lib/drawing/marks';
import { flat, type Picture } from '@/lib/drawing/picture';
import { add, type Vec2 } from '@/lib/math/vector';
import type { BspTree } from '@/lib/scene/bsp';
import type { Rgb } from '@/lib/scene/color';
import type { Lettered } from './triangles';

interface Node {
  /** The triangles that lie in its plane. */
  readonly on: readonly Lettered[];
  readonly at: Vec2;
  readonly parent?: Vec2;
}

const ROOT: Vec2 = [0, 2.8];
const DROP = 2.9;
const RADIUS = 0.9;

/** Root first. What is behind a plane hangs to the left, and what is in front to the right. */
export function layOut(
  tree: BspTree<Lettered>,
  at = ROOT,
  parent?: Vec2,
  reach = 2.4,
): Node[] {
  if (!tree) return [];
  return [
    { on: tree.on, at, parent },
    ...layOut(tree.back, add(at, [-reach, -DROP]), at, reach / 2),
    ...layOut(tree.front, add(at, [reach, -DROP]), at, reach / 2),
  ];
}

/** `turns` are the nodes in painting order. The first `painted` are filled. */
export function treePicture(
  size: Vec2,
  turns: readonly (Node & { readonly color: Rgb })[],
  painted: number,
  eyeInFront: boolean,
): Picture {
  return flat(size, { height: 10, paper: 'none' }, [
    turns.map(
      ({ at, parent }) =>
        parent && line([parent, at], { tone: 'muted', under: true }),
    ),
    turns.map(({ on, at, color }, i) => [
      polygon(circlePoints(at, RADIUS), {
        fill: i < painted ? color : 'stage',
        fillOpacity: 1,
        tone: 'muted',
        width: 1,
      }),
      text(at, `${i + 1}`, { side: 'centre' }),
      text(add(at, [0, -RADIUS - 0.5]), on[0].letter, { side: 'centre' }),
    ]),
    [-1, 1].map((side) =>
      text(
        add(ROOT, [3 * side, 0]),
        side > 0 === eyeInFront ? 'eye’s side' : 'far side',
        { tone: 'other', side: 'centre', term: 'sides' },
      ),
    ),
  ]);
}
