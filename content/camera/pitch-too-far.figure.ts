import { arcPoints } from '@/lib/drawing/guides';
import { arrow, line } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, toggle } from '@/lib/figure/params';
import { degrees, radians } from '@/lib/math/scalar';
import { xyz } from '@/lib/math/transform';
import { add, scale, type Vec3 } from '@/lib/math/vector';
import { groundAxes, turnHead, walkerView } from '@/lib/scene/first-person';
import {
  fromOutside,
  OUTSIDE_VIEW,
  photograph,
  PHOTO_VIEW,
  yardCamera,
} from './yard';

const EYE: Vec3 = [0, 1, 4.4];
/** With its back to the house. */
const LEVEL = { eye: EYE, yaw: Math.PI, pitch: 0 };
const { forward, right } = groundAxes(LEVEL.yaw);

export default defineFigure({
  title: 'Past straight up, the walker sees what is behind, upside down.',
  params: {
    pitch: angle('Pitch asked for', 175, [0, 180]),
    clamp: toggle('Clamp the pitch', false),
    look: orbit(62, 14),
  },
  presets: { level: { pitch: 0 }, clamped: { clamp: true } },
  compute({ pitch, clamp }) {
    const walker = clamp
      ? turnHead(LEVEL, [0, radians(pitch)])
      : { ...LEVEL, pitch: radians(pitch) };
    const camera = yardCamera(walkerView(walker));
    return { used: walker.pitch, camera, top: xyz(camera.viewFromWorld[1]) };
  },
  views: [
    {
      ...OUTSIDE_VIEW,
      size: [600, 380],
      draw: ({ look, camera, used, top }, size) =>
        fromOutside(
          size,
          orbitCamera(look, size, { target: [0.2, 1.1, 2.4], radius: 2.75 }),
          camera,
          [
            line(arcPoints(EYE, scale(forward, 1.4), used, right), {
              tone: 'muted',
              label: used > 0 ? `pitch ${short(degrees(used), 0)}°` : undefined,
            }),
            arrow(EYE, add(EYE, scale(forward, 1.4)), {
              tone: 'accent',
              label: 'forward',
              term: 'forward',
              behind: 'dim',
            }),
            arrow(EYE, add(EYE, scale(top, 0.9)), {
              tone: 'y',
              label: 'top',
              term: 'top',
            }),
          ],
          { cameraSize: 1.2 },
        ),
    },
    { ...PHOTO_VIEW, draw: ({ camera }) => photograph(camera) },
  ],
  quotes: ({ used, top }) => ({ used: degrees(used), top }),
  describe: ({ used, top }) =>
    `A camera with its back to a house, pitched up by ${short(degrees(used), 0)} degrees. ${top[1] < -1e-9 ? 'It has gone over the top and looks backwards, upside down, yet forward still points away from the house.' : 'It has not passed straight up, so its picture is the right way up.'}`,
});
