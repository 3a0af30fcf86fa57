import { cameraSolid, frustum } from '@/lib/drawing/camera-marks';
import { circlePoints, ground, shadow } from '@/lib/drawing/guides';
import { listMarks, type Marks } from '@/lib/drawing/marks';
import { scene, SQUARE, type Picture, type Solid } from '@/lib/drawing/picture';
import { perspective } from '@/lib/math/projection';
import { radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { placement } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import type { Camera } from '@/lib/scene/camera';
import { faceMesh, type Mesh } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';
import {
  CLOUDS,
  FIR,
  GRASS,
  OAK,
  shadowOnGrass,
  square,
  SUNLIGHT,
  tiled,
} from '../scenes/village';
import { sky } from './outdoors';

export const ORIGIN: Vec3 = [0, 0, 0];
export const UP: Vec3 = [0, 1, 0];

const placed = (name: string, mesh: Mesh, translate: Vec3, size: number) => ({
  name,
  mesh,
  worldFromModel: placement({ translate, scale: [size, size, size] }),
});

const YARD = [
  placed('the house', HOUSE, ORIGIN, 1),
  placed('the oak', OAK, [-1.9, 0, -0.3], 0.34),
  placed('the fir', FIR, [1.8, 0, -0.9], 0.36),
];
const FLOOR = listMarks([
  ground({ radius: 5, centre: [0, 0, 1] }),
  YARD.map((solid) => shadow(solid)),
]);
/** For a camera with its back to the house to look at. */
const COPSE = [
  placed('a far oak', OAK, [3, 0, 14], 0.6),
  placed('a far fir', FIR, [-2, 0, 13], 0.55),
];
const MEADOW: Solid[] = [
  ...[...YARD, ...COPSE].flatMap((solid) => [solid, shadowOnGrass(solid)]),
  ...CLOUDS,
  { name: 'the lawn', mesh: tiled(square(9), 1.5, 0.004, GRASS), prop: true },
  {
    name: 'the fields',
    mesh: faceMesh(circlePoints(ORIGIN, 200, UP).slice(1), GRASS),
    prop: true,
  },
];

const LENS = perspective({ fov: radians(55), aspect: 1, near: 0.3, far: 300 });

export function yardCamera(viewFromWorld: Mat4<'view', 'world'>): Camera {
  return { viewFromWorld, clipFromView: LENS };
}

export const PHOTO_VIEW = { label: 'The camera’s picture', size: SQUARE };
export const OUTSIDE_VIEW = {
  label: 'From outside',
  size: [600, 460],
  orbit: 'look',
} as const;

export function photograph(camera: Camera, marks?: Marks): Picture {
  return scene(
    SQUARE,
    { camera, solids: MEADOW, lighting: SUNLIGHT, cull: 'back' },
    [sky(SQUARE), marks],
  );
}

/** The yard as `observer` sees it, with a model of the camera being studied. */
export function fromOutside(
  size: Vec2,
  observer: Camera,
  studied: Camera | null,
  marks: Marks,
  { cone = 1, cameraSize = 1 } = {},
): Picture {
  return scene(
    size,
    {
      camera: observer,
      solids: [...YARD, studied && cameraSolid(studied, cameraSize)],
    },
    [FLOOR, studied && frustum(studied, { depth: cone }), marks],
  );
}
