import { dropLine } from '@/lib/drawing/guides';
import { handle } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper, vector } from '@/lib/figure/params';
import { matrix, row, table } from '@/lib/figure/readouts';
import { degrees } from '@/lib/math/scalar';
import { angleBetween, type Vec3 } from '@/lib/math/vector';
import { cameraAxes, lookAt } from '@/lib/math/view';
import { axisArrow, sheet, sightMarks, upArrow } from './aim-marks';
import { fromOutside, OUTSIDE_VIEW, UP, yardCamera } from './yard';

const STEPS = [
  'eye, target and up',
  'back, along eye − target',
  'right, along up × back',
  'above = back × right',
  'the camera',
];
const TOLD = [
  'So far we have only the eye, its target, and an arrow for up.',
  'Back points from the target through the eye.',
  'Right stands at right angles to the sheet that up and back make, so it is level.',
  'Above stands at right angles to back and right. It leans from up as far as the line of sight leans from level.',
  'Right, above and back are the axes of a camera that is level and aimed at the target.',
];
/** The row of the matrix that each step finds. */
const ROWS = [[], [2], [0], [1], []];
const TARGET: Vec3 = [0, 0.8, 0.88];

export default defineFigure({
  title: 'A subtraction and two cross products give the camera’s three axes.',
  params: {
    step: stepper('Step', 3, STEPS, { seconds: 1.6 }),
    eye: vector(
      'Eye',
      [0.3, 2.2, 3.2],
      [
        [-2.5, 2.5],
        [0.3, 2.8],
        [1.5, 3.8],
      ],
      { tucked: true },
    ),
    look: orbit(68, 27),
  },
  presets: {
    start: { step: 0 },
    back: { step: 1 },
    right: { step: 2 },
    above: { step: 3 },
    placed: { step: 4 },
  },
  compute: ({ eye }) => ({
    ...cameraAxes(eye, TARGET, UP),
    camera: yardCamera(lookAt(eye, TARGET, UP)),
  }),
  views: [
    {
      ...OUTSIDE_VIEW,
      draw({ step, eye, look, right, above, back, camera }, size) {
        return fromOutside(
          size,
          orbitCamera(look, size, { target: [0.3, 1.6, 1.65], radius: 3 }),
          step === 4 ? camera : null,
          [
            dropLine(eye),
            sightMarks(eye, TARGET),
            step === 2 && sheet(eye, UP, back, 'x'),
            step === 3 && sheet(eye, back, right, 'y'),
            step < 4 && upArrow(eye, UP),
            step >= 1 && axisArrow(eye, 'back', back),
            step >= 2 && axisArrow(eye, 'right', right),
            step >= 3 && axisArrow(eye, 'above', above),
            handle('eye', eye, { label: 'eye', side: 'sw', term: 'eye' }),
          ],
        );
      },
    },
  ],
  readouts: ({ step, eye, right, above, back, camera }) => [
    table(
      'In the world',
      ['x', 'y', 'z'],
      [
        row('eye', eye, { term: 'eye' }),
        row('target', TARGET, { term: 'target' }),
        row('up', UP, { tone: 'other', term: 'up' }),
        row('back', back, { tone: 'z', term: 'back', quiet: step < 1 }),
        row('right', right, { tone: 'x', term: 'right', quiet: step < 2 }),
        row('above', above, { tone: 'y', term: 'above', quiet: step < 3 }),
      ],
    ),
    matrix('viewFromWorld', camera.viewFromWorld, {
      highlight: { rows: ROWS[step] },
    }),
  ],
  quotes: ({ right, above, back }) => ({
    right,
    above,
    back,
    lean: degrees(angleBetween(above, UP)),
  }),
  describe: ({ step, eye }) =>
    `An eye at ${tuple(eye)} faces the front of a house. ${TOLD[step]}`,
});
