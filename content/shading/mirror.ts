import { rectangle } from '@/lib/drawing/guides';
import { line, polygon, type Marks } from '@/lib/drawing/marks';
import { radians } from '@/lib/math/scalar';
import type { Vec3 } from '@/lib/math/vector';

export const ORIGIN: Vec3 = [0, 0, 0];
export const NORMAL: Vec3 = [0, 1, 0];

/** The unit vector this many degrees to the right of the normal. */
export function leaning(angle: number): Vec3 {
  return [Math.sin(radians(angle)), Math.cos(radians(angle)), 0];
}

/** A level surface through the origin, seen from the side. */
export const SURFACE: Marks = [
  polygon(rectangle([-2, 0], [2, -2]), {
    fill: 'faint',
    fillOpacity: 0.3,
    width: 0,
  }),
  line(
    [
      [-2, 0],
      [2, 0],
    ],
    { tone: 'muted' },
  ),
];
