import * as fc from 'fast-check';
import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { fromMemory } from '../conventions/memory-order';
import { expectClose, forAll } from '../math/numbers.fixture';
import { normalize, subtract } from '../math/vector';
import { anatomyOf } from './anatomy';

const of = (columns) => anatomyOf(fromMemory(columns, 'column-major'));
const between = (low, high) =>
  fc.integer({ min: 0, max: 100 }).map((n) => low + ((high - low) * n) / 100);
const lens = fc.tuple(
  between(0.2, 2.8),
  between(0.5, 3),
  between(0.05, 3),
  between(5, 500),
);
const eyes = fc.tuple(between(1, 9), between(-9, 9), between(-9, 9));
const viewFrom = (eye) => mat4.lookAt([], eye, [0, 1, 0], [0, 1, 0]);

test('a lens is recovered under either depth range, with or without a camera multiplied in', () =>
  forAll([lens, eyes], (given, eye) => {
    const [whole, half] = [mat4.perspectiveNO, mat4.perspectiveZO].map((make) =>
      of(make([], ...given)),
    );
    expectClose(
      [whole.fov, whole.aspect, whole.nearFromMinusOne, whole.far],
      given,
    );
    expectClose([half.fov, half.aspect, half.nearFromZero, half.far], given);
    const both = of(
      mat4.multiply([], mat4.perspective([], ...given), viewFrom(eye)),
    );
    expectClose(
      [both.fov, both.aspect, both.nearFromMinusOne, ...both.pose.eye],
      [...given.slice(0, 3), ...eye],
    );
    expect([whole.combined, both.combined]).toEqual([false, true]);
  }));

test('infinite, off-centre and orthographic projections', () => {
  expect(of(mat4.perspective([], 1, 1, 0.5, Infinity))).toMatchObject({
    nearFromMinusOne: 0.5,
    far: Infinity,
  });
  expect(of(mat4.frustum([], -1, 1, 0, 1, 1, 9))).toMatchObject({
    fov: expect.closeTo(Math.PI / 4),
    aspect: 2,
    offCentre: true,
  });
  const { box } = of(mat4.ortho([], -4, 4, -3, 3, 1, 9));
  expectClose([...box.size, box.nearFromMinusOne, box.far], [8, 6, 1, 9]);
});

test('a view matrix gives its camera’s place and direction', () =>
  forAll([eyes], (eye) => {
    const { pose } = of(viewFrom(eye));
    expectClose(
      [...pose.eye, ...pose.forward],
      [...eye, ...normalize(subtract([0, 1, 0], eye))],
    );
  }));

test('shears, mirrors, flat matrices and the rest are told apart', () => {
  expect(of([1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])).toMatchObject({
    corners: [expect.closeTo(Math.PI / 4), Math.PI / 2, Math.PI / 2],
    pose: undefined,
  });
  expect(of(mat4.fromScaling([], [2, -1, 1]))).toMatchObject({
    determinant: -2,
    corners: null,
    flat: false,
  });
  expect(of(mat4.fromScaling([], [2, 0, 1])).flat).toBe(true);
  expect(of(mat4.transpose([], mat4.fromTranslation([], [1, 2, 3]))).kind).toBe(
    'other',
  );
});
