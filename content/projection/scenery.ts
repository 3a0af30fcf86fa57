import { rectangle } from '@/lib/drawing/guides';
import { lines, polygon, type Marks } from '@/lib/drawing/marks';
import { range } from '@/lib/math/scalar';
import { translation } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import {
  faceMesh,
  mergeMeshes,
  paint,
  transformMesh,
  type Mesh,
} from '@/lib/scene/mesh';
import { box, lathe } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';

/** The height of the ground, when the eye is at the origin. */
export const GROUND = -1;

export const TREE = mergeMeshes([
  paint(
    lathe(
      [
        [0, 2.8],
        [0.5, 1.6],
        [0.3, 1.6],
        [0.7, 0.5],
        [0, 0.5],
      ],
      7,
    ),
    PAINT.moss,
  ),
  box([-0.1, 0, -0.1], [0.1, 0.5, 0.1], PAINT.timber),
]);

/** Two rows of trees, `aside` to the left and right, at these depths. */
export function avenue(aside: number, depths: readonly number[]): Mesh {
  return mergeMeshes(
    depths.flatMap((depth) =>
      [-aside, aside].map((x) =>
        transformMesh(TREE, translation([x, GROUND, -depth])),
      ),
    ),
  );
}

const onGround = ([x, depth]: Vec2): Vec3 => [x, GROUND, -depth];

/** Grass to the horizon, and a path of square slabs down the middle. */
export const LAWN: Marks = [
  polygon(rectangle([-400, 0], [400, 190]).map(onGround), {
    width: 0,
    fill: PAINT.moss,
    fillOpacity: 0.22,
    under: true,
  }),
  lines(
    [
      ...range(7).map((i) => [onGround([i - 3, 0]), onGround([i - 3, 40])]),
      ...range(41).map((i) => [onGround([-3, i]), onGround([3, i])]),
    ],
    { tone: 'faint', width: 1, opacity: 0.6, under: true },
  ),
];

/** Unit tiles at y = 0, centred on the origin. */
export function chequerboard(across: number): Mesh {
  return mergeMeshes(
    range(across).flatMap((i) =>
      range(across).map((j) => {
        const [x, z] = [i - across / 2, j - across / 2];
        return faceMesh(
          [
            [x, 0, z],
            [x, 0, z + 1],
            [x + 1, 0, z + 1],
            [x + 1, 0, z],
          ],
          (i + j) % 2 ? PAINT.teal : PAINT.plaster,
        );
      }),
    ),
  );
}
