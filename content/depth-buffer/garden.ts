import { orbitEye, SQUARE } from '@/lib/drawing/picture';
import { radians } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { perspectiveCamera, type Camera } from '@/lib/scene/camera';
import { rgb } from '@/lib/scene/color';
import { transformMesh } from '@/lib/scene/mesh';
import { box } from '@/lib/scene/shapes';
import { avenue, GROUND } from '../projection/scenery';
import { HOUSE } from '../scenes/house';
import { TOY_PLANE } from '../scenes/toy-plane';

const GRASS = rgb('#c3d3a8');

/** In world space. The house is sunk a little, so that its floor does not tie with the lawn. */
export const GARDEN = [
  { name: 'lawn', mesh: box([-1.55, -0.15, -1.45], [1.55, 0, 1.55], GRASS) },
  {
    name: 'house',
    mesh: transformMesh(HOUSE, placement({ translate: [0, -0.05, -0.35] })),
  },
  {
    name: 'tree',
    mesh: transformMesh(
      avenue(1.9, [0]),
      placement({
        translate: [0, -0.6 * GROUND, 1.1],
        scale: [0.6, 0.6, 0.6],
      }),
    ),
  },
  {
    name: 'toy plane',
    mesh: transformMesh(
      TOY_PLANE,
      placement({
        translate: [-0.25, 2.05, 0.9],
        rotate: [radians(10), radians(-115), radians(-12)],
        scale: [0.7, 0.7, 0.7],
      }),
    ),
  },
];

const TARGET: Vec3 = [0, 0.75, 0];

/** Near and far hug the garden, so that its stored depths use most of 0…1. */
export function gardenCamera(look: Vec2): Camera {
  const fov = 30;
  const eye = orbitEye(look, SQUARE, { target: TARGET, radius: 2.3, fov });
  const lens = { fov: radians(fov), aspect: 1, near: 6, far: 11.5 };
  return perspectiveCamera(eye, TARGET, lens);
}
