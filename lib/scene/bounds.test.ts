import * as fc from 'fast-check';
import { BufferAttribute, BufferGeometry } from 'three';
import { expect, test } from 'vitest';
import { boundingBox, boundingSphere } from './bounds';
import { createMesh } from './mesh';

const coordinate = fc.integer({ min: -1000, max: 1000 });
const vertices = fc.array(fc.tuple(coordinate, coordinate, coordinate), {
  minLength: 1,
});

test('boxes and spheres agree with three.js', async () => {
  await fc.assert(
    fc.property(vertices, (list) => {
      const mesh = createMesh(list);
      const oracle = new BufferGeometry().setAttribute(
        'position',
        new BufferAttribute(mesh.positions, 3),
      );
      oracle.computeBoundingBox();
      oracle.computeBoundingSphere();
      expect(boundingBox(mesh)).toEqual({
        low: oracle.boundingBox.min.toArray(),
        high: oracle.boundingBox.max.toArray(),
      });
      expect(boundingSphere(mesh).radius).toBeCloseTo(
        oracle.boundingSphere.radius,
        9,
      );
    }),
    { seed: 1 },
  );
});

test('an empty mesh has no size', () => {
  expect(boundingSphere(createMesh([]))).toEqual({
    centre: [0, 0, 0],
    radius: 0,
  });
});
