import { expect, test } from 'vitest';
import { followVertex } from '../inspect/vertex';
import { IDENTITY } from './matrix';
import { expectClose, forAll, real, vec3 } from './numbers.fixture';
import {
  dropZ,
  fieldOfView,
  pinhole,
  pixelFromWindow,
  pixelOf,
  vanishingPoint,
} from './pinhole';
import {
  focalLength,
  matchingBox,
  orthographic,
  perspective,
} from './projection';
import { add, angleBetween, scale } from './vector';

const SIZE = [640, 360] as const;
const ahead = vec3().map(([x, y, z]) => [x, y, z - 5.5] as const);
const lens = (fov) => ({ fov, aspect: 640 / 360, near: 0.1, far: 50 });
const byMatrices = (point, clipFromView) =>
  followVertex(
    point,
    { viewFromWorld: IDENTITY, clipFromView },
    SIZE,
  ).screen.slice(0, 2);

test('the pinhole lands on the same pixel as the perspective matrix', async () => {
  await forAll([ahead, real(0.2, 2.8)], (point, fov) => {
    expectClose(
      pixelOf(point, focalLength(fov), SIZE),
      byMatrices(point, perspective(lens(fov))),
    );
  });
});

test('dropping z lands on the same pixel as the orthographic matrix', async () => {
  await forAll([ahead, real(0.2, 2.8), real(1, 9)], (point, fov, depth) => {
    expectClose(
      pixelFromWindow(dropZ(point, focalLength(fov), depth), SIZE),
      byMatrices(point, orthographic(matchingBox(lens(fov), depth))),
    );
  });
});

test('the field of view is the angle between the rays to opposite edges', async () => {
  await forAll([real(0.5, 6), real(0.3, 6)], (extent, focal) => {
    expectClose(
      fieldOfView(extent, focal),
      angleBetween([extent / 2, -focal], [-extent / 2, -focal]),
    );
  });
});

test('a point level with the eye or behind it has no pixel', () => {
  expect(pixelOf([1, 1, 0], 1, SIZE)).toBeNull();
  expect(pixelOf([1, 1, 2], 1, SIZE)).toBeNull();
});

test('a line from anywhere approaches the vanishing point of its direction', async () => {
  await forAll([vec3(), ahead], (start, direction) => {
    const distant = add(start, scale(direction, 1e9));
    expectClose(pinhole(distant, 2), vanishingPoint(direction, 2), 1e-6);
  });
  expect(vanishingPoint([1, 0, Math.cos(Math.PI / 2)], 2)).toBeNull();
});
