import { arcPoints, axes, circlePoints, sector } from '@/lib/drawing/guides';
import { arrow, line, lines, point, polygon, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, stepper, vector } from '@/lib/figure/params';
import { note, row, table, warning } from '@/lib/figure/readouts';
import { partsAboutAxis, turnAboutAxis } from '@/lib/math/axis-angle';
import { compose, transpose } from '@/lib/math/matrix';
import { radians } from '@/lib/math/scalar';
import { fromAxes } from '@/lib/math/transform';
import {
  add,
  cross,
  length,
  normalize,
  perpendicular,
  polar,
  scale,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import { paint } from '@/lib/scene/mesh';
import { lathe } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import { ORIGIN, UNIT } from './plane';

const SIZE: Vec2 = [460, 400];
const VECTOR = UNIT.x;
const DISC = {
  tone: 'other',
  fill: 'other',
  fillOpacity: 0.1,
  width: 1,
} as const;

/** A rod along y, on a round foot. */
const SPINDLE = paint(
  lathe(
    [
      [0, 0.9],
      [0.018, 0.9],
      [0.018, -0.02],
      [0.1, -0.05],
      [0.26, -0.08],
      [0.26, -0.13],
      [0, -0.13],
    ],
    20,
  ),
  PAINT.steel,
);

/** A frame whose y is the axis and whose x is the spoke. Seen in it, every axis stands upright. */
function spindleFrame(n: Vec3, across: Vec3) {
  const up = length(n) > 0 ? n : UNIT.y;
  const spoke = normalize(length(across) > 1e-9 ? across : perpendicular(up));
  return fromAxes(spoke, up, cross(spoke, up));
}

export default defineFigure({
  title:
    'The part along the axis stays, and the part across it makes a 2D turn.',
  params: {
    step: stepper('Step', 3, [
      'A vector and an axis',
      'Along and across',
      'Sideways',
      'Turn',
    ]),
    turn: angle('Angle θ', 55),
    axis: vector('Axis', [1, 1, 1], [-2, 2], { tucked: true }),
    look: orbit(-18, 24, [-85, 85]),
  },
  presets: {
    start: { step: 0 },
    split: { step: 1 },
    sideways: { step: 2 },
    third: { turn: 120 },
  },
  compute({ axis, turn }) {
    const n = normalize(axis);
    const exists = length(axis) > 0;
    const theta = exists ? radians(turn) : 0;
    return {
      n,
      exists,
      theta,
      ...partsAboutAxis(VECTOR, n),
      turned: turnAboutAxis(VECTOR, n, theta),
    };
  },
  views: [
    {
      label: 'From the side',
      size: SIZE,
      orbit: 'look',
      draw({ look, step, n, exists, theta, along, across, sideways, turned }) {
        const worldFromSpindle = spindleFrame(n, across);
        const observer = orbitCamera(look, SIZE, {
          target: [0.04, 0.52 + 0.5 * Math.min(n[0], 0), 0],
          radius: 0.86 + 0.6 * Math.max(0.3 - n[0], 0),
        });
        const camera = {
          ...observer,
          viewFromWorld: compose(
            observer.viewFromWorld,
            transpose(worldFromSpindle),
          ),
        };
        const spindle = {
          name: 'the spindle',
          mesh: SPINDLE,
          worldFromModel: worldFromSpindle,
        };
        const rim = circlePoints(along, length(across), exists ? n : UNIT.y);
        const arc = arcPoints(along, across, theta, n);
        return scene(SIZE, { camera, solids: [exists && spindle] }, [
          axes(undefined, { tone: 'faint', width: 1, names: ['', 'y', 'z'] }),
          exists && [
            lines(
              rim.map((end) => [ORIGIN, end]),
              { tone: 'other', width: 1, opacity: 0.1, under: true },
            ),
            polygon(rim, { ...DISC, behind: 'dim' }),
            arrow(scale(n, 0.85), n, { label: 'n', term: 'axis' }),
            step >= 3 && sector(along, arc, { tone: 'glow' }),
            step >= 1 && [
              line([ORIGIN, along], {
                width: 4,
                label: 'along',
                term: 'along',
                side: 'w',
              }),
              arrow(along, VECTOR, { tone: 'other', term: 'across' }),
              text(add(along, scale(across, 0.55)), 'across', {
                tone: 'other',
                side: 'n',
                term: 'across',
              }),
            ],
            step >= 2 &&
              arrow(along, add(along, sideways), {
                tone: 'other',
                dash: true,
                label: 'sideways',
                term: 'sideways',
              }),
            step >= 3 &&
              arrow(ORIGIN, turned, {
                tone: 'accent',
                width: 3,
                label: 'v′',
                term: 'turned',
              }),
          ],
          arrow(ORIGIN, VECTOR, {
            tone: 'x',
            width: 3,
            label: 'v',
            term: 'vector',
          }),
        ]);
      },
    },
    {
      label: 'From the tip of the axis',
      size: SIZE,
      draw({ step, theta, across }) {
        const radius = length(across);
        const centre: Vec2 = [0, 0];
        const end = polar(theta, radius);
        return flat(SIZE, { centre: [0, 0.2], height: 2.3, paper: 'none' }, [
          polygon(circlePoints(centre, radius), DISC),
          step >= 3 &&
            sector(centre, arcPoints(centre, [radius, 0], theta), {
              tone: 'glow',
            }),
          step >= 1 && [
            arrow(centre, [radius, 0], { tone: 'other', term: 'across' }),
            text([radius, -0.04], 'across', { tone: 'other', side: 'se' }),
          ],
          step >= 2 &&
            arrow(centre, [0, radius], {
              tone: 'other',
              dash: true,
              label: 'sideways',
              term: 'sideways',
            }),
          step >= 3 && [
            line([centre, [end[0], 0]], {
              tone: 'accent',
              width: 3,
              label: 'cos θ',
              side: 's',
            }),
            line([[end[0], 0], end], {
              tone: 'accent',
              dash: true,
              label: 'sin θ',
              side: 'w',
            }),
            point(end, {
              tone: 'accent',
              label: 'v′',
              side: 'ne',
              term: 'turned',
            }),
          ],
          point([radius, 0], {
            tone: 'x',
            label: 'v',
            side: 'ne',
            term: 'vector',
          }),
          point(centre, { label: 'n', side: 'w', term: 'axis' }),
        ]);
      },
    },
  ],
  readouts: ({ step, exists, theta, along, across, sideways, turned }) => [
    table(
      'What each part adds to v′',
      ['x', 'y', 'z'],
      [
        row('along', along, { quiet: step < 1, term: 'along' }),
        row('cos\u00a0θ\u00a0across', scale(across, Math.cos(theta)), {
          quiet: step < 3,
          term: 'across',
        }),
        row('sin\u00a0θ\u00a0sideways', scale(sideways, Math.sin(theta)), {
          quiet: step < 3,
          term: 'sideways',
        }),
        row('v′', turned, { tone: 'accent', quiet: step < 3, term: 'turned' }),
      ],
    ),
    !exists &&
      warning('An axis of (0, 0, 0) points nowhere, so nothing turns.'),
    exists &&
      length(across) < 1e-9 &&
      note('The vector lies along the axis, so it has no part to turn.'),
  ],
  quotes: ({ axis, turn, turned }) => ({ axis, turn, vector: VECTOR, turned }),
  describe: ({ axis, turn, along, turned }) =>
    `The vector ${tuple(VECTOR)} leans out from an axis through ${tuple(axis)}, like a rib of an umbrella. Its part along the axis, ${tuple(along)}, stays put. The rest is a spoke, which swings ${short(turn)} degrees round a flat circle and brings the tip to ${tuple(turned)}.`,
});
