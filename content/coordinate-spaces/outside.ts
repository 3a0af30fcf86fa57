import { lines, polygon, type Marks, type Stroke } from '@/lib/drawing/marks';
import type { Solid } from '@/lib/drawing/picture';
import { apply, compose, IDENTITY } from '@/lib/math/matrix';
import { divideByW, orthographic } from '@/lib/math/projection';
import { radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { homogeneous, scaling, transformPoint } from '@/lib/math/transform';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { bearing, lookAt } from '@/lib/math/view';
import { frustumCorners, type Camera } from '@/lib/scene/camera';
import { creaseEdges } from '@/lib/scene/edges';
import { moveVertices, transformMesh, verticesOf } from '@/lib/scene/mesh';
import { PLACED_HOUSE } from './garden';

export const OUTSIDE_VIEW = {
  label: 'From outside',
  size: [600, 480],
  orbit: 'look',
} as const;

/**
 * A viewpoint that just holds these places. It is orthographic, so that edges
 * look parallel only when they are.
 */
export function watching(
  [turn, tilt]: Vec2,
  [width, height]: Vec2,
  places: readonly Vec3[],
  margin = 1.14,
): Camera {
  const viewFromWorld = lookAt(
    bearing(radians(turn), radians(tilt)),
    [0, 0, 0],
  );
  const seen = places.map((place) => transformPoint(viewFromWorld, place));
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const values = seen.map((place) => place[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    // The view's label needs some room at the top.
    const room = axis === 1 ? 0.06 * (high - low) : 0;
    return { middle: (low + high + room) / 2, reach: (high + room - low) / 2 };
  });
  const up = margin * Math.max(y.reach, (x.reach * height) / width, 0.5);
  const across = (up * width) / height;
  const deep = z.reach + 10 * up;
  const clipFromView = orthographic({
    left: x.middle - across,
    right: x.middle + across,
    bottom: y.middle - up,
    top: y.middle + up,
    near: -z.middle - deep,
    far: -z.middle + deep,
  });
  return { viewFromWorld, clipFromView };
}

/** The same solid after the whole world has been moved. */
export function carried(matrix: Mat4, solid: Solid): Solid {
  return {
    ...solid,
    worldFromModel: compose(matrix, solid.worldFromModel ?? IDENTITY),
  };
}

/** From clip space on, z runs away from the camera. We turn the arrow round instead of the scene. */
export const Z_AWAY = scaling([1, 1, -1]);

/** The corners of the NDC cube as it is drawn, near face first. */
export const CUBE = frustumCorners({
  viewFromWorld: IDENTITY,
  clipFromView: Z_AWAY,
});

export type Warp = (place: Vec3) => Vec3;

/** A matrix followed by the divide. */
export function warpBy(matrix: Mat4): Warp {
  return (place) => divideByW(apply(matrix, homogeneous(place))) ?? place;
}

const WORLD_HOUSE = transformMesh(
  PLACED_HOUSE.mesh,
  PLACED_HOUSE.worldFromModel,
);
const HOUSE_EDGES = creaseEdges(WORLD_HOUSE);

/** The house and its scenery with every vertex sent through a warp. */
export function warpedGarden(warp: Warp, scenery: readonly Solid[]) {
  const mesh = moveVertices(WORLD_HOUSE, warp);
  const vertices = verticesOf(mesh);
  const solids: Solid[] = [
    { name: 'the house', mesh },
    ...scenery.map((solid) => ({
      ...solid,
      mesh: moveVertices(solid.mesh, warp),
    })),
  ];
  const edges = lines(
    HOUSE_EDGES.map(([a, b]) => [vertices[a], vertices[b]]),
    { tone: 'shadow', width: 1, opacity: 0.55, behind: 'hide' },
  );
  return { solids, edges, vertices };
}

/** The twelve edges between four near corners and four far ones. */
export function cage(corners: readonly Vec3[], style?: Stroke): Marks {
  const [near, far] = [corners.slice(0, 4), corners.slice(4)];
  const shared = {
    tone: 'muted',
    width: 1.25,
    behind: 'hide',
    term: 'frustum',
    ...style,
  } as const;
  return [
    lines(
      near.map((corner, i) => [corner, far[i]]),
      shared,
    ),
    polygon(far, shared),
    polygon(near, shared),
  ];
}

export const CUBE_GHOST = cage(CUBE, {
  tone: 'other',
  dash: true,
  behind: 'dim',
  term: 'cube',
});
