import { arrow, line } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, playable, slider } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import { perspective } from '@/lib/math/projection';
import { radians, spread } from '@/lib/math/scalar';
import { add, cross, scale, type Vec3 } from '@/lib/math/vector';
import { cameraAxes, lookAt, lookAtProblem } from '@/lib/math/view';
import { axisArrow, sightMarks, upArrow } from './aim-marks';
import { fromOutside, OUTSIDE_VIEW, photograph, PHOTO_VIEW, UP } from './yard';

const TARGET: Vec3 = [0, 1.75, 0];
const REACH = 2;
const eyeAt = (z: number): Vec3 => [0, 3.6, z];
/** Where right is marked along the flight. An even number leaves out the middle. */
const STATIONS = spread(-REACH, REACH, 10).map(eyeAt);
/** Wide enough to take in the trees, which show which way round the picture is. */
const LENS = perspective({ fov: radians(85), aspect: 1, near: 0.3, far: 300 });
const UPS: Record<'sky' | 'north', Vec3> = { sky: UP, north: [0, 0, -1] };

export default defineFigure({
  title: 'As the line of sight passes through up, the camera’s right flips.',
  params: {
    z: playable(slider('The eye’s z', 1.1, [-REACH, REACH], { step: 0.05 }), 4),
    hint: choice('Up is', 'sky', { sky: '+y', north: '−z' }),
    look: orbit(58, 24),
  },
  presets: {
    before: { z: 0.05 },
    overhead: { z: 0 },
    after: { z: -0.05 },
    mended: { z: 0, hint: 'north' },
  },
  compute({ z, hint }) {
    const [eye, up] = [eyeAt(z), UPS[hint]];
    const { right, back } = cameraAxes(eye, TARGET, up);
    return {
      eye,
      up,
      back,
      side: cross(up, back),
      right: lookAtProblem(eye, TARGET, up) ? null : right,
      camera: { viewFromWorld: lookAt(eye, TARGET, up), clipFromView: LENS },
    };
  },
  views: [
    {
      ...OUTSIDE_VIEW,
      size: [460, 400],
      draw: ({ look, camera, eye, up, right }, size) =>
        fromOutside(
          size,
          orbitCamera(look, size, { target: [0, 2.3, 0], radius: 2.95 }),
          camera,
          [
            line([eyeAt(-REACH), eyeAt(REACH)], {
              tone: 'muted',
              behind: 'hide',
            }),
            STATIONS.map((at) =>
              arrow(at, add(at, scale(cameraAxes(at, TARGET, up).right, 0.8)), {
                tone: 'x',
                width: 1.5,
                opacity: 0.55,
                behind: 'dim',
                term: 'right',
              }),
            ),
            sightMarks(eye, TARGET),
            right && axisArrow(eye, 'right', right),
            upArrow(eye, up, 1.1),
          ],
          { cone: 0.4 },
        ),
    },
    { ...PHOTO_VIEW, draw: ({ camera }) => photograph(camera) },
  ],
  readouts: ({ up, back, side, right }) => [
    table(
      'In the world',
      ['x', 'y', 'z'],
      [
        row('up', up, { tone: 'other', term: 'up' }),
        row('back', back, { tone: 'z' }),
        row('up × back', side, { highlight: true }),
        row('right', right ?? [null, null, null], { tone: 'x', term: 'right' }),
      ],
    ),
    right
      ? note('Right is up × back, divided by its length.')
      : warning('That length is 0, so the picture uses a stand-in.'),
  ],
  quotes: ({ side, right }) => ({ side, right }),
  describe: ({ z, hint, right }) =>
    `A camera flies over a house, looking at its roof. ${hint === 'sky' ? 'With +y as up, its right points one way for half the flight and the opposite way for the rest, so its picture spins round in the middle.' : 'With a level up, its right points the same way throughout.'} At z = ${short(z)}, ${right ? `right is ${tuple(right)}` : 'it looks exactly along up, and has no right at all'}.`,
});
