import * as fc from 'fast-check';
import { multiply } from 'mathjs';
import { expect, test } from 'vitest';
import { apply } from '../math/matrix';
import { labelIn, writtenIn } from './notation';

const four = (each) => fc.array(each, { minLength: 4, maxLength: 4 });
const vector = four(fc.integer({ min: 1, max: 99 }));

test('a row vector times the written matrix gives the same point', async () => {
  await fc.assert(
    fc.property(four(vector), vector, (matrix, point) => {
      expect(multiply(point, writtenIn('row', matrix))).toEqual(
        apply(matrix, point),
      );
    }),
    { seed: 1 },
  );
});

test.each([
  ['Ry × Rx × Rz', 'Rz × Rx × Ry'],
  ['viewFromWorld × world = view', 'world × viewFromWorld = view'],
  ['The steps so far × the roof corner', 'The roof corner × the steps so far'],
  ['The inverse times M', 'M times the inverse'],
  ['In one go, by S·R·T', 'In one go, by T·R·S'],
  ['The columns: wing, fin, tail', 'The rows: wing, fin, tail'],
  ['The arrow', 'The arrow'],
])('for row vectors, “%s” reads “%s”', (label, inRows) => {
  expect(labelIn('row', label)).toBe(inRows);
  expect(labelIn('column', label)).toBe(label);
});
