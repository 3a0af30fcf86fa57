import type { Solid } from '@/lib/drawing/picture';
import { radians } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { perspectiveCamera } from '@/lib/scene/camera';
import { box } from '@/lib/scene/shapes';
import { HOUSE } from '../scenes/house';
import { SOLID_F } from '../scenes/letter-f';
import { PAINT } from '../scenes/paints';

export const IMAGE: Vec2 = [600, 450];

export const LENS = {
  fov: radians(40),
  aspect: IMAGE[0] / IMAGE[1],
  near: 3.5,
  far: 9,
};

export const cameraWith = (lens: typeof LENS) =>
  perspectiveCamera([2, 2, 5], [-0.3, 0.6, 0], lens);

export const CAMERA = cameraWith(LENS);

/** The house stands at the origin, so its model and world coordinates agree. */
export const YARD: readonly Solid[] = [
  { name: 'the house', mesh: HOUSE, edges: 'creases' },
  {
    name: 'the F',
    mesh: SOLID_F,
    worldFromModel: placement({
      translate: [-1.75, 0, 0.9],
      rotate: [0, radians(15), 0],
      scale: [0.6, 0.6, 0.6],
    }),
    edges: 'creases',
  },
  {
    name: 'the lawn',
    mesh: box([-2.1, -0.1, -1.3], [1.4, 0, 1.4], PAINT.moss),
    prop: true,
  },
];
