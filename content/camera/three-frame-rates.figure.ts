import { circlePoints } from '@/lib/drawing/guides';
import { line, lines, polygon, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, playable, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { range } from '@/lib/math/scalar';
import { length, type Vec2, type Vec3 } from '@/lib/math/vector';
import { stride } from '@/lib/scene/first-person';
import { PAINT } from '../scenes/paints';
import { STROLL } from './outdoors';
import { personStriding } from './person';

const RATES = [30, 60, 120];
/** The frame rate of the screen on which the fixed step was chosen. */
const TUNED_AT = 60;
const TRACK = 4;
/** The z of each lane's middle. */
const LANES = [-1.1, 0, 1.1];

const SIZE: Vec2 = [600, 340];
const CAMERA = orbitCamera([-12, 30], SIZE, {
  target: [1.85, 0.25, 0],
  radius: 1.85,
  fov: 16,
});

const across = (x: number, z: number, half: number): Vec3[] => [
  [x, 0, z - half],
  [x, 0, z + half],
];

const RUNNING_TRACK = LANES.map((z, lane) => [
  polygon([...across(0, z, 0.48), ...across(TRACK + 0.35, z, -0.48)], {
    width: 0,
    fill: PAINT.clay,
    fillOpacity: 0.3,
    under: true,
  }),
  lines(
    range(TRACK + 1).map((metre) => across(metre, z, 0.48)),
    { tone: 'paper', width: 2.5, under: true },
  ),
  text([-0.2, 0, z], `${RATES[lane]} fps`, { side: 'w' }),
]);

export default defineFigure({
  title: 'A step per frame ties the walker’s speed to the screen’s.',
  params: {
    time: playable(slider('Time', 0.5, [0, 0.5], { step: 0.01, unit: 's' }), 3),
    rule: choice('Each frame, move', 'fixed', {
      fixed: 'A fixed step',
      timed: 'Speed × time',
    }),
  },
  presets: { start: { time: 0 }, timed: { rule: 'timed' } },
  compute: ({ time, rule }) => ({
    lanes: RATES.map((rate) => {
      const seconds = 1 / (rule === 'timed' ? rate : TUNED_AT);
      const step = length(stride(0, [0, 1], STROLL.speed, seconds));
      // The allowance keeps a product such as 0.35 × 60 from falling just short.
      const frames = Math.floor(time * rate + 1e-9);
      return { rate, step, frames, gone: step * frames };
    }),
  }),
  views: [
    {
      size: SIZE,
      draw({ lanes, time }) {
        const feet = lanes.map(({ gone }, lane): Vec3 => [
          gone,
          0,
          LANES[lane],
        ]);
        const meant = across(STROLL.speed * time, 0, 1.75);
        return scene(
          SIZE,
          { camera: CAMERA, solids: feet.flatMap(personStriding) },
          [
            RUNNING_TRACK,
            lanes.map(({ step, frames, gone }, lane) => [
              lines(
                range(frames).map((frame) =>
                  across(frame * step, LANES[lane], 0.28),
                ),
                { tone: 'accent', width: 1.25, under: true, term: 'ticks' },
              ),
              polygon(circlePoints(feet[lane], 0.24, [0, 1, 0]), {
                width: 0,
                fill: 'shadow',
                under: true,
              }),
              text([gone, 1.05, LANES[lane]], `${short(gone, 1)} m`, {
                side: 'ne',
              }),
            ]),
            line(meant, {
              tone: 'other',
              width: 2.5,
              under: true,
              term: 'meant',
            }),
            text(meant[1], 'intended', {
              tone: 'other',
              side: 's',
              term: 'meant',
            }),
          ],
        );
      },
    },
  ],
  readouts: ({ lanes }) => [
    table(
      'Frames shown, and metres walked',
      ['frames', 'each step', 'distance'],
      lanes.map(({ rate, step, frames, gone }) =>
        row(`${rate}\u00a0fps`, [String(frames), step, gone]),
      ),
      3,
    ),
  ],
  quotes: ({ lanes: [slow, usual, fast] }) => ({
    speed: STROLL.speed,
    slow: slow.gone,
    usual: usual.gone,
    fast: fast.gone,
  }),
  describe: ({ time, rule, lanes }) =>
    `Three walkers race on screens that show ${RATES.join(', ')} frames a second. ${rule === 'fixed' ? 'All take the same step in each frame, so more frames mean more distance' : 'Each step is as long as its frame, so they keep together'}. After ${short(time)} seconds their distances in metres are ${lanes.map(({ gone }) => short(gone)).join(', ')}.`,
});
