import { arcPoints, circlePoints } from '@/lib/drawing/guides';
import { arrow, line, lines, point, polygon } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { scene } from '@/lib/drawing/picture';
import { arcball, ballOrientation } from '@/lib/figure/arcball';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { facts, matrix, row, table } from '@/lib/figure/readouts';
import { compose, IDENTITY, linearPart } from '@/lib/math/matrix';
import { orthographic } from '@/lib/math/projection';
import { matrixFromQuaternion } from '@/lib/math/quaternion';
import { degrees } from '@/lib/math/scalar';
import { scaling, transformDirection } from '@/lib/math/transform';
import { scale, type Vec2 } from '@/lib/math/vector';
import { dragTurn, onBall } from '@/lib/scene/arcball';
import { TOY_PLANE } from '../scenes/toy-plane';
import { ORIGIN } from './yard';

const SIZE: Vec2 = [600, 460];
const SHARE = 0.8;
const TOP = 1 / SHARE;
const SIDE = (TOP * SIZE[0]) / SIZE[1];
/** Orthographic, so that a point of the ball lies exactly under the pointer. */
const CAMERA = {
  viewFromWorld: IDENTITY,
  clipFromView: orthographic({
    left: -SIDE,
    right: SIDE,
    bottom: -TOP,
    top: TOP,
    near: -2,
    far: 2,
  }),
};
const SEAMS = linearPart(IDENTITY).map((axis) => circlePoints(ORIGIN, 1, axis));
const PLACE = { step: 0.05, tucked: true };

export default defineFigure({
  title: 'The arcball turns so that the point you grabbed follows the pointer.',
  params: {
    before: vector('Turn before the drag', [-30, 89, 48], [-180, 180], {
      step: 1,
      unit: '°',
      tucked: true,
    }),
    grab: vector('Grabbed at', [-0.3, 0.65], [-3, 3], PLACE),
    pointer: vector('Pointer', [0.6, 0.45], [-3, 3], PLACE),
  },
  presets: {
    across: { grab: [0, 0], pointer: [0.5, 0] },
    rim: { grab: [1.1, 0], pointer: [0, 1.1] },
  },
  compute: ({ before, grab, pointer }) => ({
    from: onBall(grab),
    to: onBall(pointer),
    ...dragTurn(grab, pointer),
    turn: matrixFromQuaternion(ballOrientation(before, grab, pointer)),
  }),
  views: [
    {
      size: SIZE,
      steering: arcball({
        before: 'before',
        grab: 'grab',
        pointer: 'pointer',
        share: SHARE,
      }),
      draw({ from, to, axis, angle, turn }) {
        const pieces = SEAMS.flatMap((seam) => {
          const turned = seam.map((at) => transformDirection(turn, at));
          return turned.slice(1).map((end, i) => [turned[i], end]);
        });
        const seam = { tone: 'muted', width: 1, term: 'ball' } as const;
        const plane = {
          name: 'the plane',
          mesh: TOY_PLANE,
          worldFromModel: compose(turn, scaling([0.82, 0.82, 0.82])),
        };
        return scene(SIZE, { camera: CAMERA, solids: [plane] }, [
          polygon(circlePoints(ORIGIN, 1), {
            ...seam,
            width: 1.5,
            fill: 'z',
            fillOpacity: 0.08,
            under: true,
          }),
          lines(
            pieces.filter(([start]) => start[2] < 0),
            { ...seam, opacity: 0.25, under: true },
          ),
          lines(
            pieces.filter(([start]) => start[2] >= 0),
            { ...seam, opacity: 0.7 },
          ),
          angle > 1e-6 && [
            arrow(scale(axis, -1.12), scale(axis, 1.12), {
              tone: 'other',
              label: 'axis',
              term: 'axis',
              behind: 'hide',
            }),
            // Seen end on, the arrow has no length.
            Math.abs(axis[2]) > 0.99 &&
              point(ORIGIN, { tone: 'other', term: 'axis' }),
            line([from, ORIGIN, to], {
              tone: 'accent',
              dash: true,
              behind: 'dim',
            }),
            line(arcPoints(ORIGIN, from, angle, axis), {
              tone: 'accent',
              width: 3,
              term: 'arc',
            }),
          ],
          point(from, {
            tone: 'accent',
            hollow: true,
            label: 'from',
            term: 'from',
          }),
          point(to, { tone: 'accent', radius: 6, label: 'to', term: 'to' }),
        ]);
      },
    },
  ],
  readouts: ({ from, to, axis, angle, turn }) => [
    table(
      'The latest drag',
      ['x', 'y', 'z'],
      [
        row('from', from, { term: 'from' }),
        row('to', to, { term: 'to' }),
        row('axis', angle > 1e-6 ? axis : [null, null, null], {
          tone: 'other',
          term: 'axis',
        }),
      ],
    ),
    facts('Its turn', [row('angle', degrees(angle), { unit: '°' })], 1),
    matrix('orientation', linearPart(turn), {
      label: 'The plane’s orientation',
      axisColumns: true,
    }),
  ],
  quotes: ({ to, axis, angle }) => ({ to, axis, angle: degrees(angle) }),
  describe: ({ axis, angle }) =>
    `A toy plane inside a glass ball. A drag joins two points on the ball, and rolls it about the axis at right angles to both. ${angle > 1e-6 ? `The latest turned it by ${short(degrees(angle), 0)} degrees about ${tuple(axis)}.` : 'The two points are the same, so nothing has turned.'}`,
});
