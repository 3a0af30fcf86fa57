import * as fc from 'fast-check';
import * as mathjs from 'mathjs';
import { describe, expect, test } from 'vitest';
import {
  apply,
  compose,
  determinant,
  IDENTITY,
  inverse,
  mixMatrices,
  multiply,
  transpose,
} from './matrix';
import { angle, expectClose, forAll, real, vec3 } from './numbers.fixture';
import { placement, scaling } from './transform';

const listOf = (item, size) =>
  fc.array(item, { minLength: size, maxLength: size });
const square = (size) => listOf(listOf(real(-5, 5), size), size);

describe.each([2, 3, 4])('%i rows, against mathjs', (size) => {
  test('products and transposes', () =>
    forAll([square(size), square(size)], (a, b) => {
      expectClose(multiply(a, b), mathjs.multiply(a, b));
      expectClose(apply(a, b[0]), mathjs.multiply(a, b[0]));
      expectClose(transpose(a), mathjs.transpose(a));
      expectClose(mixMatrices(a, b, 0.5), mathjs.divide(mathjs.add(a, b), 2));
    }));

  test('determinants and inverses', () =>
    forAll([square(size)], (matrix) => {
      expectClose(determinant(matrix), mathjs.det(matrix));
      expectClose(inverse(matrix), mathjs.inv(matrix));
    }));

  test('no inverse when one row is a multiple of another', () =>
    forAll([square(size), real(-3, 3)], (matrix, factor) => {
      const copy = mathjs.multiply(matrix[0], factor);
      expect(inverse(matrix.with(size - 1, copy))).toBeNull();
    }));
});

test('compose multiplies in the order written', async () => {
  expect(compose()).toEqual(IDENTITY);
  await forAll([square(4), square(4), square(4)], (a, b, c) =>
    expectClose(compose(a, b, c), mathjs.multiply(a, b, c)),
  );
});

test('a flattened model has no inverse, however it is turned', () =>
  forAll([vec3(), vec3()], (rotate, translate) => {
    const flat = placement({ rotate, translate, scale: [2, 0, 1] });
    expect(inverse(compose(flat, placement({ rotate })))).toBeNull();
  }));

test('a tiny model far away still has an inverse', async () => {
  expect(inverse(scaling([0, 0, 0]))).toBeNull();
  await forAll([angle], (turn) => {
    const matrix = placement({
      translate: [1e6, -1e6, 1e6],
      rotate: [turn, 1, 2],
      scale: [1e-6, 1e-6, 1e-6],
    });
    expectClose(multiply(matrix, inverse(matrix)), IDENTITY, 1e-6);
  });
});
