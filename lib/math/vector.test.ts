import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { expectClose, forAll, real, vec3 } from './numbers.fixture';
import * as vector from './vector';

test('arithmetic agrees with three.js', () =>
  forAll([vec3(), vec3(), real(-2, 2)], (a, b, t) => {
    const [p, q] = [() => new Vector3(...a), new Vector3(...b)];
    expectClose(vector.add(a, b), [...p().add(q)]);
    expectClose(vector.subtract(a, b), [...p().sub(q)]);
    expectClose(vector.scale(a, t), [...p().multiplyScalar(t)]);
    expectClose(vector.mix(a, b, t), [...p().lerp(q, t)]);
    expectClose(vector.mean([a, b]), [...p().lerp(q, 0.5)]);
    expectClose(vector.cross(a, b), [...p().cross(q)]);
    expectClose(vector.normalize(a), [...p().normalize()]);
    expectClose(vector.dot(a, b), p().dot(q));
    expectClose(vector.distance(a, b), p().distanceTo(q));
    expectClose(vector.angleBetween(a, b), p().angleTo(q));
  }));

test('perpendicular gives a unit vector at right angles', async () => {
  const check = (given) => {
    const found = vector.perpendicular(given);
    expectClose([vector.dot(found, given), vector.length(found)], [0, 1]);
  };
  await forAll([vec3()], check);
  check([0, 0, -2]);
  check([0, 1, 0]);
});

test('zero and parallel vectors give numbers', async () => {
  expect(vector.normalize([0, 0, 0])).toEqual([0, 0, 0]);
  expect(vector.angleBetween([0, 0, 0], [1, 0, 0])).not.toBeNaN();
  await forAll([vec3()], (a) =>
    expectClose(vector.angleBetween(a, a), 0, 1e-7),
  );
});
