import { expect, test } from 'vitest';
import { angleMap, patchedAngleMap } from './angle-maps';
import { expectClose, forAll, real } from './numbers.fixture';
import { scale } from './vector';
import { bearing } from './view';

test('the maps recover the angles that a point was built from', async () => {
  await forAll(
    [real(-1.3, 1.3), real(-1.3, 1.3), real(1, 9)],
    (round, up, far) => {
      const point = scale(bearing(Math.PI - round, up), far);
      const pixels = [100 * round, 100 * up];
      expectClose(angleMap(point, 100), pixels);
      expectClose(
        patchedAngleMap(point, 100),
        scale(pixels, 1 / Math.cos(round)),
      );
    },
  );
});

test('both bend a level line, and the patched one less', () => {
  const sag = (map) => map([0, 2, -4], 100)[1] - map([3, 2, -4], 100)[1];
  expect(Math.abs(sag(patchedAngleMap))).toBeGreaterThan(1);
  expect(Math.abs(sag(patchedAngleMap))).toBeLessThan(sag(angleMap));
});
