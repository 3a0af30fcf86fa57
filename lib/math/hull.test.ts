import * as fc from 'fast-check';
import { Vector2 } from 'three';
import { expect, test } from 'vitest';
import { convexHull } from './hull';
import { forAll } from './numbers.fixture';

// A small lattice, so that repeated points and points in a line are common.
const coordinate = fc.integer({ min: -4, max: 4 });
const clouds = fc.array(fc.tuple(coordinate, coordinate), {
  minLength: 1,
  maxLength: 40,
});

test('its corners are among the points, and no point is to the right of an edge', () =>
  forAll([clouds], (points) => {
    const hull = convexHull(points);
    expect(hull.length).toBeGreaterThan(0);
    hull.forEach((corner, i) => {
      expect(points).toContain(corner);
      const from = new Vector2(...corner);
      const edge = new Vector2(...hull[(i + 1) % hull.length]).sub(from);
      for (const point of points)
        expect(
          edge.cross(new Vector2(...point).sub(from)),
        ).toBeGreaterThanOrEqual(0);
    });
  }));

test('points inside a square, or along its sides, are left out', () => {
  const square = [
    [0, 0],
    [2, 0],
    [2, 2],
    [0, 2],
  ];
  expect(convexHull([[1, 1], [1, 0], ...square, [2, 2]])).toEqual(square);
  expect(convexHull([])).toEqual([]);
});
