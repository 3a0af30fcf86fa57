import { handle, line, point, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, stepper, vector } from '@/lib/figure/params';
import { matrix } from '@/lib/figure/readouts';
import { multiply } from '@/lib/math/matrix';
import { clamp, radians, range, spread } from '@/lib/math/scalar';
import {
  affine2d,
  rotation2d,
  transformPoint2d,
  translation2d,
} from '@/lib/math/transform2d';
import { add, scale, type Vec2 } from '@/lib/math/vector';
import { F_TIP, ghostF, letterF } from '../scenes/letter-f';

const STEPS = [
  'nothing yet',
  'move the pin to the origin',
  'turn',
  'move it back',
];
/** Each label goes by one of its path's twelve points. */
const LEGS = [
  { label: '1. there', by: 10, side: 'se' },
  { label: '2. turn', by: 10, side: 'nw' },
  { label: '3. back', by: 8, side: 'nw' },
] as const;
const standing = (corner: Vec2) => add(corner, [3, 1]);

/** The product of the steps done by a given time, the last of them perhaps in part. */
function productAt(time: number, turn: number, pin: Vec2) {
  const done = (stage: number) => clamp(time - stage, 0, 1);
  const there = translation2d(scale(pin, -done(0)));
  const turned = affine2d(rotation2d(radians(turn) * done(1)));
  return multiply(translation2d(scale(pin, done(2))), multiply(turned, there));
}

export default defineFigure({
  title:
    'To turn about a pin: carry it to the origin, turn there, and carry it back.',
  params: {
    step: stepper('Done', 3, STEPS, { glide: true }),
    turn: angle('Turn', 50),
    pin: vector(
      'Pin',
      [3.2, 1.2],
      [
        [2.5, 4],
        [0.5, 2.5],
      ],
      { tucked: true },
    ),
  },
  presets: { halfway: { step: 2 } },
  compute: ({ step, turn, pin }) => ({ m: productAt(step, turn, pin) }),
  views: [
    {
      draw({ m, step, turn, pin }, size) {
        const at = (time: number) => {
          const soFar = productAt(time, turn, pin);
          return (corner: Vec2) => transformPoint2d(soFar, standing(corner));
        };
        const begun = range(Math.ceil(step));
        return flat(size, { centre: [1.55, 1.25], height: 4.6 }, [
          ghostF(standing),
          begun
            .slice(1)
            .map((time) => letterF(at(time), { opacity: 0.35, width: 1 })),
          letterF(at(step), { fillOpacity: 0.55 }),
          begun.map((stage) => {
            const path = spread(stage, Math.min(step, stage + 1), 12).map(
              (time) => at(time)(F_TIP),
            );
            const { label, by, side } = LEGS[stage];
            return [
              { ...line(path, { tone: 'muted' }), arrow: true },
              text(path[by], label, { side }),
            ];
          }),
          point([0, 0], { tone: 'accent', hollow: true }),
          point(transformPoint2d(m, pin), { tone: 'accent' }),
          handle('pin', pin, { label: 'pin', side: 'se', term: 'pin' }),
        ]);
      },
    },
  ],
  readouts: ({ m }) => [
    matrix('M', m, { label: 'The product of the steps so far' }),
  ],
  describe: ({ step, turn, pin }) =>
    `An F is pinned at ${tuple(pin)}. ${
      [
        'It can only be turned about the origin, so it must go there first.',
        'It has slid until the pin is at the origin.',
        `With the pin slid to the origin, it has turned ${short(turn)} degrees there.`,
        `It has slid to the origin, turned ${short(turn)} degrees and slid back, so the pin is where it began and the F has swung round it.`,
      ][Math.round(step)]
    }`,
});
