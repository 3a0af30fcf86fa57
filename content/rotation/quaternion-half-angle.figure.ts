import { arcPoints, circlePoints } from '@/lib/drawing/guides';
import { arrow, line, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat, orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, playable, vector } from '@/lib/figure/params';
import { matrix, row, table, warning } from '@/lib/figure/readouts';
import { linearPart } from '@/lib/math/matrix';
import {
  matrixFromQuaternion,
  quaternionFromAxisAngle,
} from '@/lib/math/quaternion';
import { radians } from '@/lib/math/scalar';
import { length, normalize, polar, scale, type Vec2 } from '@/lib/math/vector';
import { airfield, plane } from './plane';

export default defineFigure({
  title: 'The plane goes round twice while its quaternion goes round once.',
  params: {
    turn: playable(angle('Angle θ', 60, [0, 720]), 10),
    axis: vector('Axis', [1, 2, 2], [-2, 2], { tucked: true }),
    look: orbit(-45, 22),
  },
  presets: { 'once-more': { turn: 420 } },
  compute({ axis, turn }) {
    const q = quaternionFromAxisAngle(axis, radians(turn));
    const exists = length(axis) > 0;
    return {
      q,
      exists,
      half: exists ? radians(turn) / 2 : 0,
      rotation: matrixFromQuaternion(q),
    };
  },
  views: [
    {
      label: 'The plane',
      size: SQUARE,
      orbit: 'look',
      draw({ look, axis, exists, rotation }) {
        const tip = scale(normalize(axis), 1.4);
        return scene(
          SQUARE,
          {
            camera: orbitCamera(look, SQUARE, { radius: 1.5 }),
            solids: [plane(rotation)],
          },
          [
            airfield(rotation),
            exists &&
              arrow(scale(tip, -1), tip, { label: 'n', behind: 'hide' }),
          ],
        );
      },
    },
    {
      label: 'Its quaternion',
      size: SQUARE,
      draw({ half }) {
        const centre: Vec2 = [0, 0];
        const q = polar(half);
        const faint = { tone: 'muted', width: 1 } as const;
        return flat(
          SQUARE,
          { centre: [0.1, 0.2], height: 3.1, paper: 'none' },
          [
            arrow([-1.2, 0], [1.25, 0], { ...faint, label: 'w' }),
            arrow([0, -1.2], [0, 1.15], faint),
            text([0, 1.15], 'along n', { tone: 'muted', side: 'e' }),
            line(circlePoints(centre, 1), faint),
            line(arcPoints(centre, [1, 0], half), { tone: 'glow', width: 3.5 }),
            line(arcPoints(centre, [0.4, 0], half), {
              tone: 'accent',
              width: 1,
              label: 'θ/2',
            }),
            arrow(centre, scale(q, -1), {
              tone: 'other',
              dash: true,
              label: '−q',
              term: 'opposite',
            }),
            arrow(centre, q, { tone: 'accent', label: 'q', term: 'q' }),
          ],
        );
      },
    },
  ],
  readouts: ({ q, exists, rotation }) => [
    table(
      'Two quaternions',
      ['w', 'x', 'y', 'z'],
      [
        row('q', q, { tone: 'accent', term: 'q' }),
        row('−q', scale(q, -1), { tone: 'other', term: 'opposite' }),
      ],
    ),
    matrix('R', linearPart(rotation), {
      label: 'The matrix that both give',
      axisColumns: true,
    }),
    !exists &&
      warning('An axis of (0, 0, 0) points nowhere, so nothing turns.'),
  ],
  quotes: ({ q: [w, ...xyz], axis, turn }) => ({ w, xyz, axis, turn }),
  describe: ({ turn, axis, q }) =>
    `The plane turned ${short(turn)} degrees about ${tuple(axis)}. Beside it an arrow, its quaternion, has gone half as far round a circle, to ${tuple(q)}. The opposite arrow gives the same orientation.`,
});
