import { polygon } from '@/lib/drawing/marks';
import { IDENTITY } from '@/lib/math/matrix';
import type { Mat4 } from '@/lib/math/spaces';
import { transformPoint } from '@/lib/math/transform';
import type { Vec3 } from '@/lib/math/vector';

/** How far the walls stand from the middle. */
const [X, Z] = [0.8, 0.85];
const CORNERS: Vec3[] = [
  [-X, 0, Z],
  [X, 0, Z],
  [X, 0, -Z],
  [-X, 0, -Z],
];

/** Shows through the walls. Without it, a mark at the house's origin seems to be on a window. */
export function houseFloor(worldFromModel: Mat4 = IDENTITY) {
  return polygon(
    CORNERS.map((corner) => transformPoint(worldFromModel, corner)),
    {
      tone: 'shadow',
      width: 1,
      dash: true,
      opacity: 0.6,
      fill: 'shadow',
      fillOpacity: 0.2,
    },
  );
}
