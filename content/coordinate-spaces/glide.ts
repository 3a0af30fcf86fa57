import { cameraSolid } from '@/lib/drawing/camera-marks';
import { axes, ground } from '@/lib/drawing/guides';
import {
  lines,
  listMarks,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene, type Picture } from '@/lib/drawing/picture';
import { compose, IDENTITY, inverse, mixMatrices } from '@/lib/math/matrix';
import { clamp, lerp, range } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import {
  fromAxes,
  rotationX,
  rotationY,
  scaling,
  transformPoint,
  translation,
} from '@/lib/math/transform';
import { mean, mix, scale, type Vec2, type Vec3 } from '@/lib/math/vector';
import { frustumCorners } from '@/lib/scene/camera';
import { moveVertices } from '@/lib/scene/mesh';
import {
  CAMERA,
  cornerMark,
  eyeAt,
  followCorner,
  housePlacement,
  IMAGE,
  LAWN,
  LENS,
  PITCH,
  TREES,
  YAW,
} from './garden';
import {
  cage,
  carried,
  CUBE,
  warpBy,
  warpedGarden,
  watching,
  Z_AWAY,
} from './outside';

export const CORNER = followCorner(CAMERA);
const FRUSTUM = frustumCorners(CAMERA);
const MODEL_FROM_WORLD = inverse(CORNER.worldFromModel) ?? IDENTITY;
const MIDDLE_DEPTH = (LENS.near + LENS.far) / 2;

/** Part of the view matrix: a share of undoing the camera's move, and of undoing its turn. */
export function undoCamera(yaw: number, moved: number, turned: number): Mat4 {
  return compose(
    rotationX(PITCH * turned),
    rotationY(-yaw * turned),
    translation(scale(eyeAt(yaw), -moved)),
  );
}

/** The projection as it is drawn, with a share of its w row switched on. */
function dividing(share: number): Mat4 {
  const [x, y, z, w] = compose(Z_AWAY, CAMERA.clipFromView);
  // Weighted so that the shape changes evenly, not all in the first moment.
  const weight = share / lerp(MIDDLE_DEPTH, 1, share);
  return [x, y, z, mix(IDENTITY[3], w, weight)];
}

const SCREEN_AXES = fromAxes(
  [0.6, 0, 0],
  [0, -0.6, 0],
  [0, 0, -0.6],
  [-LENS.aspect, 1, 1],
);

function axesAt([, viewed, projected, divided, mapped]: number[]): Mat4 {
  const size = lerp(
    lerp(lerp(2.3, 1.3, viewed), 5.5, projected),
    1.3,
    divided / lerp(1 / MIDDLE_DEPTH, 1, divided),
  );
  const central = scaling([size, size, size * lerp(1, -1, projected)]);
  return mixMatrices(central, SCREEN_AXES, mapped);
}

function faded(share: number, marks: Marks): Marks {
  return (
    share > 0 &&
    listMarks(marks).map((mark) => ({
      ...mark,
      opacity: (mark.opacity ?? 1) * share,
    }))
  );
}

/** The garden `step` of the way through the six spaces: 0 is model space and 5 is the screen. */
export function gardenAt(
  step: number,
  look: Vec2,
  size: Vec2,
  extra?: Marks,
): Picture {
  const shares = range(5).map((stage) => clamp(step - stage, 0, 1));
  const [placed, viewed, projected, divided, mapped] = shares;
  const rigid = compose(
    undoCamera(YAW, viewed, viewed),
    housePlacement(placed),
    MODEL_FROM_WORLD,
  );
  const warp = warpBy(
    compose(
      scaling([lerp(1, LENS.aspect, mapped), 1, 1]),
      mixMatrices(IDENTITY, dividing(divided), projected),
      rigid,
    ),
  );
  const sprouting = [TREES, LAWN].map((solid) => ({
    ...solid,
    mesh: moveVertices(solid.mesh, (vertex) => scale(vertex, placed)),
  }));
  const garden = warpedGarden(warp, placed > 0 ? sprouting : []);
  const corners = FRUSTUM.map(warp);
  const eye = divided === 0 ? [warp(eyeAt(YAW))] : [];
  const cameraSize = placed * (1 - projected);
  const frame = axesAt(shares);
  const tips: Vec3[] = [
    [1.1, 0, 0],
    [0, 1.1, 0],
    [0, 0, 1.1],
  ];
  const middle = mean(garden.vertices);
  const held = [
    ...garden.vertices,
    ...tips.map((tip) => transformPoint(frame, tip)),
    ...corners.map((corner) => mix(middle, corner, placed)),
    ...eye.map((place) => mix(middle, place, cameraSize)),
  ];
  const near = corners.slice(0, 4);
  const tick = { tone: 'muted' } as const;
  const camera = watching(look, size, held, lerp(1.14, 1.22, mapped));
  const solids = [
    ...garden.solids,
    cameraSize > 0 && carried(rigid, cameraSolid(CAMERA, cameraSize)),
  ];
  return scene(size, { camera, solids }, [
    garden.edges,
    faded(1 - viewed, ground({ radius: lerp(2.4, 4.5, placed) })),
    faded(placed, [
      cage(corners),
      polygon(corners.slice(4), {
        width: 0,
        fill: 'z',
        fillOpacity: 0.08 * placed,
        under: true,
      }),
    ]),
    faded(
      cameraSize * 0.5,
      eye.map((place) =>
        lines(
          near.map((corner) => [place, corner]),
          { tone: 'muted', width: 1, behind: 'hide' },
        ),
      ),
    ),
    extra,
    axes(frame),
    step === 4 && [
      text(CUBE[4], tuple([-1, -1, 1]), { ...tick, side: 's' }),
      text(CUBE[2], tuple([1, 1, -1]), { ...tick, side: 'n' }),
    ],
    step === 5 && [
      text(near[3], tuple([0, 0]), { ...tick, side: 'n' }),
      text(near[1], tuple(IMAGE), { ...tick, side: 's' }),
    ],
    cornerMark(warp(CORNER.world), step <= 2 ? 'corner' : undefined),
  ]);
}
