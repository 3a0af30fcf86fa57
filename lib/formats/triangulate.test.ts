import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../math/scalar';
import { cross, dot, subtract } from '../math/vector';
import { tripleAt } from '../scene/mesh';
import { triangulate } from './triangulate';

function trianglesFor(corners) {
  const places = triangulate(
    range(corners.length),
    new Float64Array(corners.flat()),
  );
  return range(places.length / 3).map((i) => tripleAt(places, i));
}

test('a concave face is covered once, facing its own way, even far from the origin', async () => {
  const heights = fc.array(fc.integer({ min: 1, max: 4 }), {
    minLength: 2,
    maxLength: 120,
  });
  await fc.assert(
    fc.property(
      heights,
      fc.nat(2),
      fc.nat(),
      fc.constantFrom(1, -1),
      fc.constantFrom(0, 5.4e6),
      (skyline, axis, start, side, far) => {
        const flat = [
          ...skyline.map((y, x) => [x, y]),
          [skyline.length - 1, 0],
          [0, 0],
        ];
        const turned = (p) => range(3).map((i) => p[(i + axis) % 3]);
        const corners = flat.map((_, i) => {
          const [x, y] = flat[(i + start) % flat.length];
          return turned([far + side * x, far + y, far]);
        });
        const areas = trianglesFor(corners).map((triangle) => {
          const [a, b, c] = triangle.map((place) => corners[place]);
          return (
            dot(cross(subtract(b, a), subtract(c, a)), turned([0, 0, -side])) /
            2
          );
        });
        const trapezia = skyline.slice(1).map((y, x) => (y + skyline[x]) / 2);
        const total = (list) => list.reduce((a, b) => a + b);
        expect(areas.every((area) => area >= 0)).toBe(true);
        expect(total(areas)).toBe(total(trapezia));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('any face, however bent or tangled, becomes one sheet with the same rim', async () => {
  const corner = fc.tuple(fc.nat(3), fc.nat(3), fc.nat(1));
  await fc.assert(
    fc.property(
      fc.array(corner, { minLength: 3, maxLength: 14 }),
      (corners) => {
        const triangles = trianglesFor(corners);
        const edges = triangles.flatMap(([a, b, c]) => [
          [a, b],
          [b, c],
          [c, a],
        ]);
        const rim = edges.filter(
          ([a, b]) => !edges.some(([c, d]) => c === b && d === a),
        );
        expect(triangles).toHaveLength(corners.length - 2);
        expect(rim.sort(([a], [b]) => a - b)).toEqual(
          corners.map((_, i) => [i, (i + 1) % corners.length]),
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
