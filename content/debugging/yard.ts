import { SQUARE } from '@/lib/drawing/picture';
import { radians, range } from '@/lib/math/scalar';
import type { Placement } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import type { Model, Setup } from '@/lib/mistakes/program';
import { rgb } from '@/lib/scene/color';
import type { Lighting } from '@/lib/scene/lighting';
import { faceMesh, mergeMeshes } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';

export const WIDE: Vec2 = [600, 400];

/** From the front left, so that the house's right wall is in shade. */
export const DAYLIGHT: Lighting = {
  ambient: [0.36, 0.36, 0.4],
  lights: [
    {
      kind: 'directional',
      toLight: [-0.5, 0.7, 0.6],
      color: [0.8, 0.78, 0.72],
    },
  ],
};

/** Lit at the vertices, so that a face keeps its colour from whichever side a mistake shows it. */
export const MATT = { shading: 'gouraud' } as const;

const GRASS = [rgb('#b5cc94'), rgb('#9dbb7e')];
const TILES = 6;
const TILE = 0.54;

export const LAWN: Model = {
  name: 'the lawn',
  material: MATT,
  mesh: mergeMeshes(
    range(TILES * TILES).map((i) => {
      const [column, row] = [i % TILES, Math.floor(i / TILES)];
      const corner = (across: number, along: number): Vec3 => [
        TILE * (column + across - TILES / 2),
        0,
        TILE * (row + along - TILES / 2),
      ];
      return faceMesh(
        [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)],
        GRASS[(column + row) % 2],
      );
    }),
  ),
};

/** A turn about the upright axis, given in degrees. */
export const turned = (turn: number): Vec3 => [0, radians(turn), 0];

export function house(placement: Placement): Model {
  return { name: 'the house', mesh: HOUSE, material: MATT, placement };
}

/** The house on its lawn. It is always the first model. */
export function yard(placement: Placement, changes?: Partial<Setup>): Setup {
  return {
    models: [house(placement), LAWN],
    eye: [0.6, 2.4, 5.9],
    target: [0, 0.6, 0],
    up: [0, 1, 0],
    fov: radians(40),
    near: 1,
    far: 20,
    size: SQUARE,
    lighting: DAYLIGHT,
    raster: { cull: 'back' },
    ...changes,
  };
}
