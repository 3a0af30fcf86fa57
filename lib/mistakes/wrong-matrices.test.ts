import {
  Matrix4,
  PerspectiveCamera,
  Vector3,
  WebGPUCoordinateSystem,
} from 'three';
import { expect, test } from 'vitest';
import { forAll } from '../math/numbers.fixture';
import { translation } from '../math/transform';
import { buildProgram } from './program';
import { anySetup } from './setups.fixture';
import { diagnoseMatrix, matrixOf, wrongMatrices } from './wrong-matrices';

const printed = (matrix) =>
  matrix.map((row) => row.map((value) => Number(value.toFixed(4))));
const rowsOf = (matrix) =>
  [0, 1, 2, 3].map((i) => [0, 1, 2, 3].map((j) => matrix.elements[4 * j + i]));

test.each([
  [
    'model',
    'degrees-for-radians reverse-order sine-sign transposed x-overwritten zero-matrix',
  ],
  [
    'view',
    'along-up camera-not-inverted eye-not-rotated reverse-order transposed zero-matrix',
  ],
  [
    'projection',
    'aspect-inverted aspect-truncated degrees-for-radians depth-range horizontal-fov near-zero transposed zero-matrix',
  ],
])(
  'a wrong %s matrix, printed to four places, gets its name, and the right one none',
  async (stage, names) => {
    const named = new Set();
    await forAll(
      [anySetup],
      (setup) => {
        expect(
          diagnoseMatrix(
            setup,
            stage,
            printed(matrixOf(buildProgram(setup), stage)),
          ),
        ).toEqual({ right: true, mistakes: [] });
        for (const [id, matrix] of wrongMatrices(setup, stage)) {
          const { right, mistakes } = diagnoseMatrix(
            setup,
            stage,
            printed(matrix),
          );
          if (right) continue;
          expect(mistakes).toContain(id);
          named.add(id);
        }
        expect(diagnoseMatrix(setup, stage, translation([7, 8, 9]))).toEqual({
          right: false,
          mistakes: [],
        });
      },
      15,
    );
    expect([...named].sort().join(' ')).toBe(names);
  },
);

test('mistakes made with three.js are named, and all that fit', () =>
  forAll(
    [anySetup],
    (any) => {
      const setup = {
        ...any,
        models: [{ ...any.models[0], placement: { rotate: [0, 0.6, 0] } }],
      };
      const named = (stage, matrix) =>
        diagnoseMatrix(setup, stage, rowsOf(matrix)).mistakes;
      expect(
        named('model', new Matrix4().makeRotationY(0.6).transpose()),
      ).toEqual(['sine-sign', 'transposed']);

      const camera = new PerspectiveCamera(
        (setup.fov * 180) / Math.PI,
        setup.size[0] / setup.size[1],
        setup.near,
        setup.far,
      );
      camera.position.set(...setup.eye);
      camera.lookAt(new Vector3(...setup.target));
      camera.updateMatrixWorld();
      expect(named('view', camera.matrixWorld)).toEqual([
        'camera-not-inverted',
      ]);
      camera.coordinateSystem = WebGPUCoordinateSystem;
      camera.updateProjectionMatrix();
      expect(named('projection', camera.projectionMatrix)).toEqual([
        'depth-range',
      ]);
    },
    10,
  ));
