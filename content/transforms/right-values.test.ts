import { expect, test } from 'vitest';
import { about, quotesAt } from '../right-values.fixture';

test('a move, a turn about x and a scale take (1, 1, 1) to one place', async () => {
  expect(await quotesAt('transforms', 'one-matrix')).toMatchObject({
    stored: [1, 1, 1],
    corner: about([3, -0.6627, 0.4932]),
  });
});

test('a move and a quarter turn take the origin to two places, by order', async () => {
  expect(await quotesAt('transforms', 'order-matters', 'full-size')).toEqual({
    yours: about([0, 2, 0]),
    reversed: about([2, 0, 0]),
  });
});

test('a doubling and a quarter turn multiply to the columns (0, 2) and (−1, 0)', async () => {
  expect(await quotesAt('transforms', 'stretch-then-turn')).toEqual({
    stretched: [2, 0],
    i: about([0, 2]),
    j: about([-1, 0]),
  });
});

test.each([
  ['shear', 1],
  ['mirror', -1],
  ['flat', 0],
])('the determinant of the %s preset is %d', async (preset, area) => {
  expect(await quotesAt('transforms', 'determinant', preset)).toEqual({
    area: about(area),
  });
});
