import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forAll } from '../math/numbers.fixture';
import { range } from '../math/scalar';
import { scaling } from '../math/transform';
import { prepare } from './render';
import { ndcShot, sheet } from './shots.fixture';
import {
  furthestDepth,
  meanDepth,
  meanDistance,
  nearestDepth,
} from './sort-keys';
import { createMesh } from '../scene/mesh';

test('the radix sort equals a stable comparator sort', async () => {
  const key = fc.oneof(
    fc.float({ noNaN: true }),
    fc.constantFrom(0, -0, 1, -1),
  );
  await forAll([fc.array(key, { maxLength: 300, size: 'max' })], (keys) => {
    const mesh = createMesh(
      [
        [0, 0, 0],
        [1, 0, 0],
        [0, 1, 0],
      ],
      keys.map(() => [0, 1, 2]),
    );
    let next = 0;
    const { order } = prepare({
      ...ndcShot([{ mesh }]),
      sortKey: () => keys[next++],
    });
    expect([...order]).toEqual(
      range(keys.length).sort(
        (i, j) => (keys[j] > keys[i]) - (keys[j] < keys[i]),
      ),
    );
  });
});

test('the keys measure what they are named for', () => {
  const corners = [
    [0, 0, -1],
    [3, 0, -4],
    [0, 24, -7],
  ];
  const keys = [nearestDepth, meanDepth, furthestDepth, meanDistance];
  expect(keys.map((key) => key(...corners))).toEqual([1, 4, 7, 31 / 3]);
});

test('a limit counts a cut triangle once, and keeps all of it', () => {
  const wide = { ...sheet(0, [1, 1, 1]), worldFromModel: scaling([2, 0.8, 1]) };
  const shot = {
    ...ndcShot([wide, sheet(-0.5, [1, 1, 1])]),
    sortKey: meanDepth,
  };
  const orders = range(6).map((limit) => [
    ...prepare({ ...shot, limit }).order,
  ]);
  // The later sheet has the larger key, and each half of the wide one is cut in two.
  expect(orders[5]).toEqual([4, 5, 0, 1, 2, 3]);
  expect(orders).toEqual([0, 1, 2, 4, 6, 6].map((n) => orders[5].slice(0, n)));
});
