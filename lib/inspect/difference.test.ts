import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../math/scalar';
import { render } from '../pipeline/render';
import { ndcShot, sheet } from '../pipeline/shots.fixture';
import { difference, hatching } from './difference';

const imageOf = (width, colors) => ({
  width,
  height: colors.length / width,
  colors: new Uint32Array(colors),
});

test('marks changed, missing and extra pixels, and counts the covered ones', () => {
  const [a, b] = [
    imageOf(3, [0, 1, 1, 1, 0, 0]),
    imageOf(3, [0, 1, 2, 0, 2, 0]),
  ];
  expect(difference(a, b, 9)).toEqual({
    ...imageOf(3, [0, 0, 9, 9, 9, 0]),
    differing: 3,
    covered: 4,
  });
});

test('a far sheet painted last is wrong everywhere, and painted first nowhere', () => {
  const [near, far] = [sheet(-0.5, [1, 0, 0]), sheet(0.5, [0, 1, 0])];
  const wrong = (objects) =>
    difference(
      render({ ...ndcShot(objects), depthTest: false }).target,
      render(ndcShot(objects)).target,
      1,
    ).differing;
  expect([wrong([near, far]), wrong([far, near])]).toEqual([16, 0]);
});

test('strokes cross exactly the inked pixels of their diagonals, once each', async () => {
  const side = fc.integer({ min: 1, max: 7 });
  const bits = fc.array(fc.nat(1), { minLength: 49, maxLength: 49 });
  await fc.assert(
    fc.property(side, side, side, bits, (width, height, gap, all) => {
      const colors = all.slice(0, width * height);
      const crossed = hatching(imageOf(width, colors), gap).flatMap(
        ([[x, y], [endX, endY]]) => {
          expect(endX - x).toBe(y - endY);
          return range(endX - x).map((i) => (y - 1 - i) * width + x + i);
        },
      );
      expect(crossed.toSorted((p, q) => p - q)).toEqual(
        range(colors.length).filter(
          (i) => colors[i] && ((i % width) + Math.floor(i / width)) % gap === 0,
        ),
      );
    }),
    { seed: 1 },
  );
});
