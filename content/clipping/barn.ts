import { cameraSolid } from '@/lib/drawing/camera-marks';
import { ground, rectangle } from '@/lib/drawing/guides';
import { lines, polygon, type Marks, type Stroke } from '@/lib/drawing/marks';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { orbit, slider } from '@/lib/figure/params';
import { apply } from '@/lib/math/matrix';
import { divideByW } from '@/lib/math/projection';
import { radians } from '@/lib/math/scalar';
import { homogeneous } from '@/lib/math/transform';
import type { Vec2, Vec3, Vec4 } from '@/lib/math/vector';
import { clipSegment, NEAR_PLANE } from '@/lib/pipeline/clip';
import {
  clipFromWorld,
  perspectiveCamera,
  type Camera,
} from '@/lib/scene/camera';
import { PAINT } from '../scenes/paints';

type Beam = readonly [Vec3, Vec3];

const LENGTH = 9;
const ENTRANCE = 4;

const GABLE: Vec2[] = [
  [-1.6, 0],
  [1.6, 0],
  [1.6, 2],
  [0, 3],
  [-1.6, 2],
];
const DOOR: Vec2[] = [
  [-1.1, 0],
  [-0.2, 0],
  [-0.2, 1.6],
  [-1.1, 1.6],
];

const hoop = (outline: Vec2[], z: number) =>
  outline.map((corner, i): Beam => [
    [...corner, z],
    [...outline[(i + 1) % outline.length], z],
  ]);

/** The ridge's end over the entrance. */
export const RIDGE_END: Vec3 = [...GABLE[3], 0];

/** Four hoops joined by five long beams, with a door at the far end. */
const BEAMS: Beam[] = [
  ...[0, -3, -6, -LENGTH].flatMap((z) => hoop(GABLE, z)),
  ...hoop(DOOR, -LENGTH).slice(1),
  ...GABLE.map((corner): Beam => [
    [...corner, -LENGTH],
    [...corner, 0],
  ]),
];

export const walkSlider = (initial: number) =>
  slider('Walk forward', initial, [0, 11], { step: 0.05 });
export const LOOK = orbit(42, 17);

export function walker(walk: number, near = 0.1): Camera {
  const z = ENTRANCE - walk;
  const lens = { fov: radians(84), aspect: 1, near, far: 20 };
  return perspectiveCamera([0.3, 1.25, z], [0.3, 1.25, z - 1], lens);
}

export interface SeenBeam {
  readonly world: Beam;
  readonly clip: readonly [Vec4, Vec4];
  /** How many of its two ends are in front of the eye. */
  readonly ahead: number;
  /** What the near plane leaves of it. */
  readonly kept: readonly [Vec4, Vec4] | null;
}

export function beamsSeenBy(camera: Camera): SeenBeam[] {
  const matrix = clipFromWorld(camera);
  return BEAMS.map((world) => {
    const [from, to] = world.map((end) => apply(matrix, homogeneous(end)));
    return {
      world,
      clip: [from, to],
      ahead: [from, to].filter(([, , , w]) => w > 0).length,
      kept: clipSegment(from, to, NEAR_PLANE),
    };
  });
}

/** Sorts beams by where they lie with respect to the eye. */
export function bySide(beams: readonly SeenBeam[]) {
  const [behind, astride, ahead] = [0, 1, 2].map((ends) =>
    beams.filter((beam) => beam.ahead === ends),
  );
  return { behind, astride, ahead };
}

/** The x and y that the divide gives, whatever the sign of w. */
export function imageOf(clip: Vec4): Vec2 | null {
  const ndc = divideByW(clip);
  return ndc && [ndc[0], ndc[1]];
}

/** Joins the images of each pair of ends, if both have one. */
export function joined(
  edges: readonly (readonly Vec4[] | null)[],
  style?: Stroke,
): Marks {
  const runs = edges
    .map((ends) => (ends ?? []).map(imageOf).filter((end) => end !== null))
    .filter((run) => run.length === 2);
  return lines(runs, { width: 2, ...style });
}

export function inWorld(beams: readonly SeenBeam[], style?: Stroke): Marks {
  return lines(
    beams.map(({ world }) => world),
    { behind: 'dim', ...style },
  );
}

const GRASS = { width: 0, fill: PAINT.moss, fillOpacity: 0.2, under: true };

/** The camera's picture, in NDC, with grass up to the horizon. */
export function barnPicture(marks: Marks) {
  const lowerHalf = rectangle([-1, -1], [1, 0]);
  return flat(SQUARE, { height: 2, paper: 'none' }, [
    polygon(lowerHalf, GRASS),
    marks,
  ]);
}

export function barnFromOutside(look: Vec2, camera: Camera, marks: Marks) {
  // Draws back just far enough to hold the camera as well as the barn.
  const approach = Math.max(-camera.viewFromWorld[2][3], 0);
  const framing = {
    target: [0, 1.2, approach * 0.65 - 3.9],
    radius: 4.7 + approach * 0.4,
  } as const;
  const floor = [0, -LENGTH].flatMap((z, end) =>
    [end, 1 - end].map((side): Vec3 => [...GABLE[side], z]),
  );
  return scene(
    SQUARE,
    {
      camera: orbitCamera(look, SQUARE, framing),
      solids: [cameraSolid(camera, 1.5)],
    },
    [
      ground({ radius: 7.5, step: 1.5, centre: [0, 0, -3] }),
      polygon(floor, { ...GRASS, fillOpacity: 0.35 }),
      marks,
    ],
  );
}
