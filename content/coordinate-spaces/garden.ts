import { point, type Marks } from '@/lib/drawing/marks';
import { scene, type Picture, type Solid } from '@/lib/drawing/picture';
import { followVertex, type Journey } from '@/lib/inspect/vertex';
import { apply, IDENTITY, inverse } from '@/lib/math/matrix';
import { divideByW, type Lens } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { homogeneous, placement, translation } from '@/lib/math/transform';
import { add, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { clipPolygon } from '@/lib/pipeline/clip';
import {
  clipFromWorld,
  perspectiveCamera,
  type Camera,
} from '@/lib/scene/camera';
import { rgb } from '@/lib/scene/color';
import { faceMesh, mergeMeshes, paint, transformMesh } from '@/lib/scene/mesh';
import { box, lathe } from '@/lib/scene/shapes';
import { HOUSE, ROOF_CORNER } from '../scenes/house';
import { PAINT } from '../scenes/paints';

export const IMAGE: Vec2 = [600, 450];
export const LENS: Lens = {
  fov: radians(40),
  aspect: IMAGE[0] / IMAGE[1],
  near: 3,
  far: 7,
};
export const TARGET: Vec3 = [0, 0.8, 0];
/** How far round from +z the camera stands, and how steeply it looks down. */
export const YAW = radians(15);
export const PITCH = radians(15);

export function eyeAt(yaw: number): Vec3 {
  return add(TARGET, scale(bearing(yaw, PITCH), 4.7));
}

export const CAMERA = perspectiveCamera(eyeAt(YAW), TARGET, LENS);

/** The house's model matrix, built up as `share` runs from 0 to 1. */
export function housePlacement(share = 1): Mat4 {
  return placement({
    translate: scale([0.5, 0, -0.5], share),
    rotate: [0, radians(-20) * share, 0],
  });
}

export const PLACED_HOUSE = {
  name: 'the house',
  mesh: HOUSE,
  worldFromModel: housePlacement(),
  edges: 'creases',
} satisfies Solid;

const TREE = mergeMeshes([
  paint(
    lathe(
      [
        [0, 0.3],
        [0.06, 0.3],
        [0.07, 0],
        [0, 0],
      ],
      6,
    ),
    PAINT.timber,
  ),
  paint(
    lathe(
      [
        [0, 1.15],
        [0.23, 0.65],
        [0.12, 0.65],
        [0.33, 0.25],
        [0, 0.25],
      ],
      8,
    ),
    PAINT.teal,
  ),
]);

/** Two alike, one near the camera and one far from it. */
export const TREES: Solid = {
  name: 'the trees',
  mesh: mergeMeshes([
    transformMesh(TREE, translation([-1.02, 0, 1.3])),
    transformMesh(TREE, translation([-1.4, 0, -1.1])),
  ]),
};

/** Middling, so that the marks of either theme show against it. */
const GRASS = [rgb('#9db583'), rgb('#89a471')];
const TILE: Vec2[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

/** The part of a chequered ground that a camera can see. */
export function lawnSeenBy(camera: Camera): Solid {
  const toClip = clipFromWorld(camera);
  const toWorld = inverse(toClip) ?? IDENTITY;
  const tiles = spread(-7, 6, 14).flatMap((x) =>
    spread(-7, 4, 12).flatMap((z) => {
      const corners = TILE.map(([dx, dz]) =>
        apply(toClip, homogeneous([x + dx, 0, z + dz])),
      );
      const seen = clipPolygon(corners)
        .map((clip) => divideByW(apply(toWorld, clip)))
        .filter((corner) => corner !== null);
      return seen.length < 3 ? [] : [faceMesh(seen, GRASS[(x + z) & 1])];
    }),
  );
  return {
    name: 'the lawn',
    mesh: mergeMeshes(tiles),
    material: { shading: 'unlit' },
    prop: true,
  };
}

/** A slab of ground under the house and trees, which shows that they move as one. */
export const PLOT: Solid = {
  name: 'the ground',
  mesh: box([-2, -0.12, -2], [2, -0.01, 2], GRASS[0]),
  prop: true,
};

export const LAWN = lawnSeenBy(CAMERA);

export function followCorner(camera: Camera): Journey {
  return followVertex(ROOF_CORNER, camera, IMAGE, PLACED_HOUSE.worldFromModel);
}

export function cornerMark(at: Vec3, label?: string): Marks {
  return point(at, { tone: 'accent', term: 'corner', label, side: 'ne' });
}

/** The garden as a camera sees it. */
export function photograph(
  camera: Camera,
  lawn: Solid | null,
  marks?: Marks,
): Picture {
  return scene(IMAGE, { camera, solids: [PLACED_HOUSE, TREES, lawn] }, [
    marks,
    cornerMark(followCorner(camera).world),
  ]);
}

export const PICTURE_VIEW = { label: 'The camera’s picture', size: IMAGE };
export const PICTURE_INSET = { ...PICTURE_VIEW, inset: true };
