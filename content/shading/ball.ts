import { handle, text, type Mark } from '@/lib/drawing/marks';
import { flat, orbitCamera, SQUARE } from '@/lib/drawing/picture';
import { vector } from '@/lib/figure/params';
import { explainLighting } from '@/lib/inspect/lighting';
import { inspectPixel } from '@/lib/inspect/pixel';
import { inverse } from '@/lib/math/matrix';
import { transformPoint } from '@/lib/math/transform';
import { subtract, type Vec2, type Vec3 } from '@/lib/math/vector';
import { cornerWeights } from '@/lib/math/weights';
import type { Shot } from '@/lib/pipeline/frame';
import { prepare } from '@/lib/pipeline/render';
import { cornersOf } from '@/lib/scene/mesh';
import { sphere } from '@/lib/scene/shapes';

export const MISSED =
  'The ring is off the ball, so there is no surface there to light.';

/** The few-sided ball on which single faces are picked. */
export const COARSE_BALL = sphere(8, 5);
export const BALL_CAMERA = orbitCamera([8, 12], SQUARE, {
  target: [0, 0.12, 0],
  radius: 1.25,
});

export const pixelParam = (initial: Vec2, [width, height]: Vec2) =>
  vector(
    'Pixel',
    initial,
    [
      [0, width - 1],
      [0, height - 1],
    ],
    { whole: true, tucked: true },
  );

export function pixelHandle(pixel: Vec2): Mark {
  return handle('pixel', pixel, { screen: true, tap: true });
}

/** Stands in for a close-up while nothing is picked. */
export const NO_FACE = flat(
  SQUARE,
  { height: 2, paper: 'none' },
  text([0, 0], 'no face picked', { side: 'centre', tone: 'muted' }),
);

/** What lies under a pixel, in a shot of one ball of radius 1 at the origin. */
export function pickOnBall(shot: Shot, pixel: Vec2) {
  const frame = prepare(shot);
  const attempt = inspectPixel(frame, pixel).winner;
  const worldFromView = inverse(shot.camera.viewFromWorld);
  if (!attempt || !worldFromView) return null;
  const [{ mesh, material = {} }] = shot.objects;
  const corners = cornersOf(mesh, attempt.triangle);
  const spot: Vec3 = transformPoint(worldFromView, attempt.position);
  const eye: Vec3 = transformPoint(worldFromView, [0, 0, 0]);
  // On this ball a vertex's normal is the same as its position.
  const atCorners = corners.map((position) =>
    explainLighting(
      { position, normal: position, toEye: subtract(eye, position) },
      material,
      shot.lighting,
    ),
  );
  const weights = cornerWeights(spot, ...corners);
  return { frame, attempt, corners, spot, weights, atCorners };
}
