import * as fc from 'fast-check';
import { vec4 } from 'gl-matrix';
import katex from 'katex';
import { multiply } from 'mathjs';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import { apply } from '../math/matrix';
import { rotationZ, translation } from '../math/transform';
import { TEXT_TARGETS } from './matrix-text';

const four = (each) => fc.array(each, { minLength: 4, maxLength: 4 });
const vector = four(fc.integer({ min: -99, max: 99 }).map((n) => n / 4));
const run = (text, names = {}) =>
  new Function(...Object.keys(names), `return ${text}`)(
    ...Object.values(names),
  );
const byColumns = (numbers, point) => vec4.transformMat4([], point, numbers);
const mat4 = (...numbers) => numbers;

/** Each runs the copied text on a point, in the way that its target would. */
const USES = {
  numpy(text, point, notation) {
    const rows = run(text, { np: { array: (list) => list } });
    return notation === 'row' ? multiply(point, rows) : multiply(rows, point);
  },
  glsl: (text, point) => byColumns(run(text, { mat4 }), point),
  glm: (text, point) =>
    byColumns(run(text.replace(/glm::|f/g, ''), { mat4 }), point),
  glMatrix: (text, point) => byColumns(run(text), point),
  three: (text, point) =>
    new THREE.Vector4(...point).applyMatrix4(run(text, { THREE })).toArray(),
  flat: (text, point) => byColumns(JSON.parse(text), point),
};

test.each(Object.keys(USES))(
  '%s moves a point as the book does',
  async (target) => {
    await fc.assert(
      fc.property(
        four(vector),
        vector,
        fc.constantFrom('column', 'row'),
        (matrix, point, notation) => {
          const text = TEXT_TARGETS[target].write(matrix, notation);
          expect(USES[target](text, point, notation)).toEqual(
            apply(matrix, point).map((value) => expect.closeTo(value, 9)),
          );
        },
      ),
      { seed: 1 },
    );
  },
);

test('LaTeX follows the notation, and typesets', () => {
  const matrix = translation([2, -0.5, 1e-7]);
  const { write } = TEXT_TARGETS.latex;
  expect(write(matrix, 'column')).toContain('1 & 0 & 0 & 2 \\\\');
  expect(write(matrix, 'row')).toContain('2 & -0.5 & 1 \\times 10^{-7} & 1\n');
  expect(katex.renderToString(write(matrix, 'row'))).toContain('mtable');
});

test('shading languages get floats, without rounding dust', () => {
  const turn = rotationZ(Math.PI / 2);
  expect(TEXT_TARGETS.glm.write(turn)).toContain('-1.0f, 0.0f, 0.0f, 0.0f');
  expect(
    TEXT_TARGETS.glsl.write([
      [1, 2],
      [3, 4.5],
    ]),
  ).toBe('mat2(\n  1.0, 3.0,\n  2.0, 4.5\n)');
});

test.each(Object.keys(USES))(
  '%s gives the same u and v from a matrix of two rows',
  (target) => {
    const rows = [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ];
    const text = TEXT_TARGETS[target].write(rows, 'column');
    expect(
      [...USES[target](text, [1, 0, -1, 1], 'column')].slice(0, 2),
    ).toEqual([2, 6]);
  },
);
