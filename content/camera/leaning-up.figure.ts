import { short } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit } from '@/lib/figure/params';
import { compose } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import { rotationX, rotationZ, transformDirection } from '@/lib/math/transform';
import { scale, type Vec3 } from '@/lib/math/vector';
import { cameraAxes, lookAt } from '@/lib/math/view';
import { axisArrow, sheet, sightMarks, upArrow } from './aim-marks';
import {
  fromOutside,
  OUTSIDE_VIEW,
  photograph,
  PHOTO_VIEW,
  UP,
  yardCamera,
} from './yard';

const EYE: Vec3 = [0, 1.2, 4.6];
const TARGET: Vec3 = [0, 1.2, 0.85];

export default defineFigure({
  title: 'Only the part of up that lies across the line of sight matters.',
  params: {
    sideways: angle('Up leans sideways', 25),
    forwards: angle('Up leans forwards', 35, [-80, 80]),
    look: orbit(42, 18),
  },
  presets: {
    upright: { sideways: 0, forwards: 0 },
    forwards: { sideways: 0, forwards: 60 },
    sideways: { sideways: 30, forwards: 0 },
  },
  compute({ sideways, forwards }) {
    const lean = compose(
      rotationZ(-radians(sideways)),
      rotationX(-radians(forwards)),
    );
    const up = transformDirection(lean, UP);
    return {
      up,
      ...cameraAxes(EYE, TARGET, up),
      camera: yardCamera(lookAt(EYE, TARGET, up)),
    };
  },
  views: [
    {
      ...OUTSIDE_VIEW,
      draw: ({ look, camera, up, right, above, back }, size) =>
        fromOutside(
          size,
          orbitCamera(look, size, { target: [0.2, 1.2, 2.2], radius: 2.9 }),
          camera,
          [
            sheet(EYE, scale(above, 1.6), scale(back, -1.7), 'x'),
            sightMarks(EYE, TARGET),
            axisArrow(EYE, 'right', right),
            axisArrow(EYE, 'above', above),
            upArrow(EYE, up),
          ],
          { cone: 0.4 },
        ),
    },
    { ...PHOTO_VIEW, draw: ({ camera }) => photograph(camera) },
  ],
  quotes: ({ up, right, above }) => ({ up, right, above }),
  describe: ({ sideways, forwards }) =>
    `A camera faces a house. Its up vector leans ${short(sideways)} degrees to the right, which rolls the picture, and ${short(forwards)} forwards, which does not.`,
});
