import { arrow, handle, line, point, polygon, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { matrix, note, spaces, warning } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { radians } from '@/lib/math/scalar';
import { normalize, scale, type Vec2 } from '@/lib/math/vector';
import { outcode, PLANES } from '@/lib/pipeline/clip';
import { perspectiveCamera } from '@/lib/scene/camera';

const LENS = { fov: radians(90), aspect: 1, near: 1, far: 10 };
const CAMERA = perspectiveCamera([0, 0, 0], [0, 0, -1], LENS);
const NAMES = new Intl.ListFormat('en-GB');

/** The corners of the wedge between x = −w and x = w, from one w to another. */
const wedge = (from: number, to: number): Vec2[] => [
  [-from, from],
  [from, from],
  [to, to],
  [-to, to],
];

const TICK = { small: true, tone: 'muted' } as const;
const AXES = [
  arrow([-6, 0], [4.5, 0], { tone: 'muted', width: 1, label: 'x' }),
  arrow([0, -6], [0, 3.4], { tone: 'muted', width: 1, label: 'w' }),
  [-4, -2, 2, 4].map((x) => text([x, 0], short(x), { ...TICK, side: 's' })),
  [-2, 2].map((w) => text([0, w], short(w), { ...TICK, side: 'w' })),
];

export default defineFigure({
  title: 'The divide cannot tell the two wedges apart. Comparing x with w can.',
  params: {
    point: vector(
      'In view space',
      [1, 1, 2],
      [
        [-4.5, 4.5],
        [-3, 3],
        [-3.4, 2.8],
      ],
      { tucked: true },
    ),
  },
  presets: {
    visible: { point: [1, 1, -2] },
    aside: { point: [3, 1, -2] },
    level: { point: [1, 1, 0] },
  },
  compute({ point }) {
    const journey = followVertex(point, CAMERA, SQUARE);
    const code = outcode(...journey.clip);
    return {
      journey,
      failed: PLANES.filter((_, plane) => code & (1 << plane)),
    };
  },
  views: [
    {
      label: 'Clip space',
      size: [600, 440],
      draw({ point: [, y], journey: { clip, ndc } }, size) {
        const at: Vec2 = [clip[0], clip[3]];
        const ray = normalize(at);
        return flat(size, { centre: [0, 0.3], height: 7.2, paper: 'grid' }, [
          AXES,
          polygon(wedge(LENS.near, LENS.far), {
            width: 0,
            fill: 'z',
            fillOpacity: 0.14,
            term: 'seen',
          }),
          polygon(wedge(0, -LENS.far), {
            width: 0,
            fill: 'wrong',
            fillOpacity: 0.1,
            term: 'ghosts',
          }),
          [-1, 1].map((side) => [
            line(
              [
                [-9 * side, -9],
                [9 * side, 9],
              ],
              { tone: 'z', width: 1.25, term: 'sides' },
            ),
            text([2.9 * side, 2.9], side < 0 ? 'x = −w' : 'x = w', {
              tone: 'z',
              side: side < 0 ? 'sw' : 'se',
              term: 'sides',
            }),
          ]),

          text([1.1, 2.7], 'visible', {
            tone: 'z',
            side: 'centre',
            term: 'seen',
          }),
          text([-1.3, -2.7], 'ghosts', {
            tone: 'wrong',
            side: 'centre',
            term: 'ghosts',
          }),
          line(
            [
              [-1, 1],
              [1, 1],
            ],
            { tone: 'z', width: 4, term: 'picture' },
          ),
          line([scale(ray, -9), scale(ray, 9)], {
            tone: 'muted',
            dash: true,
            width: 1.25,
          }),
          ndc &&
            point([ndc[0], 1], {
              tone: clip[3] < 0 ? 'wrong' : 'ink',
              label: 'x ÷ w',
              side: 'nw',
              term: 'image',
            }),
          // This lens leaves x as it is and makes w = −z.
          handle('point', at, {
            toValue: ([x, w]) => [x, y, -w],
            term: 'point',
          }),
        ]);
      },
    },
  ],
  readouts: ({ journey, failed }) => [
    spaces('The point', journey, {
      only: ['view', 'clip', 'ndc'],
      highlight: ['clip'],
    }),
    matrix('clipFromView', CAMERA.clipFromView),
    failed.length === 0
      ? note('Inside all six planes.')
      : warning(
          journey.ndc
            ? `Outside: ${NAMES.format(failed)}.`
            : 'With w = 0 it is outside, and has no image.',
        ),
  ],
  quotes: ({ journey: { view, clip, ndc }, failed }) => ({
    view,
    clip,
    image: ndc && ndc.slice(0, 2),
    z: ndc && ndc[2],
    failed: NAMES.format(failed),
  }),
  describe: ({ journey: { clip }, failed }) =>
    `Two wedges meet tip to tip at w = 0: visible points above, ghosts below. The divide sends both into the picture. The point at ${tuple(clip)} is ${clip[3] < 0 ? 'behind' : clip[3] > 0 ? 'in front of' : 'level with'} the eye, and comparing with w ${failed.length ? `rejects it at ${NAMES.format(failed)}` : 'lets it through'}.`,
});
