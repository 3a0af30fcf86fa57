import { orbitCamera, scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import { radians } from '@/lib/math/scalar';
import { rotationY } from '@/lib/math/transform';
import type { Shot } from '@/lib/pipeline/frame';
import { rasterize } from '@/lib/pipeline/rasterize';
import { prepare } from '@/lib/pipeline/render';
import {
  createTarget,
  packColor,
  wholeImage,
  type Target,
} from '@/lib/pipeline/target';
import { rgb } from '@/lib/scene/color';

export const SKY = rgb('#cfe2ec');
export const CAMERA = orbitCamera([0, 14], SQUARE, {
  target: [0, 1, 0],
  radius: 1.55,
});

/** A square picture of a mesh that has been turned by some degrees. */
export function turnedShot(
  mesh: Solid['mesh'],
  turn: number,
  side: number,
): Shot {
  const solids = [{ mesh, worldFromModel: rotationY(radians(turn)) }];
  return scene([side, side], { camera: CAMERA, solids }).shot;
}

/** With an opaque background, every pixel has a colour to show and to average. */
export function renderOnSky(shot: Shot): Target {
  const frame = prepare(shot);
  const target = createTarget(wholeImage(shot.size), frame.depth.clear);
  target.colors.fill(packColor(...SKY, 1));
  rasterize(frame, target);
  return target;
}
