import * as fc from 'fast-check';
import { angle, real, vec3 } from '../math/numbers.fixture';
import { cube } from '../scene/shapes';
import type { Setup } from './program';

/** A cube with nothing special about it, seen whole from the +z side. */
export const anySetup: fc.Arbitrary<Setup> = fc.record({
  models: fc.tuple(
    fc.record({
      mesh: fc.constant(cube()),
      material: fc.constant({ shading: 'gouraud' }),
      placement: fc.record({
        translate: vec3(0.1, 0.4),
        rotate: fc.tuple(angle, angle, angle),
        scale: vec3(0.5, 1),
      }),
    }),
  ),
  eye: fc.tuple(real(1, 3), real(1, 3), real(6, 8)),
  target: vec3(-0.2, 0.2),
  up: fc.constant([0, 1, 0]),
  fov: real(0.8, 1.2),
  near: real(0.5, 2),
  far: real(20, 50),
  size: fc.tuple(fc.integer({ min: 70, max: 110 }), fc.constant(60)),
  lighting: fc.constant({
    ambient: [0.2, 0.2, 0.2],
    lights: [{ kind: 'point', position: [-4, 4, 4], color: [30, 30, 30] }],
  }),
  raster: fc.constant({ cull: 'back' }),
});
