import { text, type Marks } from '@/lib/drawing/marks';
import { convexHull } from '@/lib/math/hull';
import { hitPlane } from '@/lib/math/plane';
import { length, mean, subtract, xy, type Vec3 } from '@/lib/math/vector';
import { signedArea } from '@/lib/pipeline/cull';
import { planeOf } from '@/lib/scene/bsp';
import type { Lettered } from './triangles';

// None of the cycle's triangles is edge on to z, so their shapes can be judged by x and y alone.

/** The outline round some triangles that were cut from one. */
export function outlineOf(triangles: readonly Lettered[]): Vec3[] {
  const corners = triangles.flatMap((triangle) => triangle.corners);
  const flattened = corners.map(xy);
  return convexHull(flattened).map((at) => corners[flattened.indexOf(at)]);
}

function hides({ corners }: Lettered, spot: Vec3, eye: Vec3): boolean {
  const ray = { origin: spot, direction: subtract(eye, spot) };
  const hit = hitPlane(ray, planeOf(corners));
  if (!hit) return false;
  const sides = corners.map((corner, i) =>
    signedArea(...xy(corner), ...xy(corners[(i + 1) % 3]), ...xy(hit)),
  );
  return Math.min(...sides) >= 0 || Math.max(...sides) <= 0;
}

/** Numbers each piece at its middle, or beside its outer corner if a later piece covers that. */
export function numbered(
  pieces: readonly { on: readonly Lettered[]; outline: readonly Vec3[] }[],
  eye: Vec3,
): Marks {
  return pieces.map(({ outline }, i) => {
    const outwards = outline.toSorted((a, b) => length(a) - length(b));
    // Counting the inner corner twice leans away from where the triangles overlap.
    const middle = mean([outwards[0], ...outline]);
    const later = pieces.slice(i + 1).flatMap(({ on }) => on);
    return later.some((triangle) => hides(triangle, middle, eye))
      ? text(outwards[outwards.length - 1], `${i + 1}`, { side: 'sw' })
      : text(middle, `${i + 1}`, { side: 'centre' });
  });
}
