import { line, polygon, type Marks } from '@/lib/drawing/marks';
import type { Vec3 } from '@/lib/math/vector';

/** Further than any of the flat views can see. */
export const REACH = 20;

/** An upright plane seen edge on, with its outside, to the left, shaded. */
export function planeEdgeOn(x: number): Marks {
  const ends = [
    [x, -REACH],
    [x, REACH],
  ] as const;
  return [
    polygon([...ends, [-REACH, REACH], [-REACH, -REACH]], {
      width: 0,
      fill: 'faint',
      fillOpacity: 0.2,
      under: true,
    }),
    line(ends, { tone: 'z', width: 2, term: 'plane' }),
  ];
}

/** A frustum's faces, in the order of `PLANES`, from its `frustumCorners`. */
export function facesOf(corners: readonly Vec3[]): Vec3[][] {
  return [
    [0, 4, 7, 3],
    [1, 2, 6, 5],
    [4, 5, 1, 0],
    [3, 2, 6, 7],
    [2, 3, 0, 1],
    [4, 5, 6, 7],
  ].map((face) => face.map((corner) => corners[corner]));
}
