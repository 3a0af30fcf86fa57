import { angleMark } from '@/lib/drawing/guides';
import { arrow, handle, line, point } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, choice } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { perspective } from '@/lib/math/projection';
import { degrees, radians } from '@/lib/math/scalar';
import { translation } from '@/lib/math/transform';
import {
  add,
  dot,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '@/lib/math/vector';
import { lookAt } from '@/lib/math/view';
import {
  halfAlignment,
  highlight,
  reflectionAlignment,
} from '@/lib/pipeline/shaders/light';
import { rgb } from '@/lib/scene/color';
import { sphere } from '@/lib/scene/shapes';
import { leaning, NORMAL, ORIGIN, SURFACE } from './mirror';
import { darkRoom, grey, sun } from './studio';

const SHININESS = 5;
const BALL = sphere(44, 22);
const CENTRE: Vec3 = [0, -1, 0];
const LENS = { fov: radians(12.5), aspect: 1, near: 5, far: 20 };
const angleOf = ([x, y]: Vec3) => degrees(Math.atan2(x, y));

export default defineFigure({
  title: 'A highlight is brightest where the eye lies in the mirror direction.',
  params: {
    eye: angle('Eye', 10, [-75, 75]),
    rule: choice('Measure with', 'reflection', {
      reflection: 'Reflection R',
      half: 'Half vector H',
    }),
    light: angle('Light', -45, [-75, 75], { tucked: true }),
  },
  presets: { mirror: { eye: 45 }, half: { rule: 'half' } },
  compute({ eye, light }) {
    const [toEye, toLight] = [leaning(eye), leaning(light)];
    const dots = [
      dot(NORMAL, toLight),
      dot(NORMAL, toEye),
      dot(toLight, toEye),
    ] as const;
    const cosines = {
      reflection: reflectionAlignment(...dots),
      half: halfAlignment(...dots),
      mistake: dots[0],
    };
    const strength = (name: keyof typeof cosines) =>
      highlight(cosines[name], SHININESS);
    return { toEye, toLight, cosines, strength };
  },
  views: [
    {
      label: 'From the side',
      size: SQUARE,
      draw({ toEye, toLight, rule }, size) {
        const byHalf = rule === 'half';
        const upright = scale(NORMAL, dot(NORMAL, toLight));
        const guide = byHalf
          ? normalize(add(toLight, toEye))
          : subtract(scale(upright, 2), toLight);
        return flat(size, { centre: [0, 0.62], height: 2.3, paper: 'none' }, [
          SURFACE,
          !byHalf &&
            line([ORIGIN, upright], {
              tone: 'glow',
              width: 9,
              opacity: 0.55,
              term: 'upright',
            }),
          angleMark(ORIGIN, guide, byHalf ? NORMAL : toEye, 0.55, {
            tone: 'other',
            width: 3,
          }),
          line([toLight, byHalf ? toEye : guide], {
            tone: 'muted',
            width: 1,
            dash: true,
          }),
          arrow(ORIGIN, NORMAL, { tone: 'muted', label: 'N' }),
          arrow(ORIGIN, guide, {
            tone: 'other',
            dash: true,
            label: byHalf ? 'H' : 'R',
            term: 'guide',
          }),
          arrow(ORIGIN, toLight, { tone: 'accent' }),
          arrow(ORIGIN, toEye, { term: 'v' }),
          point(ORIGIN),
          handle('light', toLight, { label: 'L', side: 'n', toValue: angleOf }),
          handle('eye', toEye, {
            tone: 'ink',
            label: 'V',
            side: 'n',
            toValue: angleOf,
          }),
        ]);
      },
    },
    {
      label: 'What the eye sees',
      size: SQUARE,
      draw: ({ toEye, toLight, rule }, size) =>
        scene(
          size,
          {
            camera: {
              viewFromWorld: lookAt(scale(toEye, 11), CENTRE, [0, 0, -1]),
              clipFromView: perspective(LENS),
            },
            cull: 'back',
            lighting: { ambient: grey(0.12), lights: [sun(toLight)] },
            solids: [
              {
                name: 'the ball',
                mesh: BALL,
                worldFromModel: translation(CENTRE),
                material: {
                  shading: 'phong',
                  color: rgb('#1f7f8c'),
                  specular: 0.6,
                  shininess: SHININESS,
                  highlight: rule,
                },
              },
            ],
          },
          [darkRoom(size), point(ORIGIN, { tone: grey(0), term: 'spot' })],
        ),
    },
  ],
  readouts: ({ cosines, strength, rule }) => [
    table(
      'At the black dot',
      ['cosine', `to the power ${SHININESS}`],
      [
        row('R · V', [cosines.reflection, strength('reflection')], {
          highlight: rule === 'reflection',
        }),
        row('N · H', [cosines.half, strength('half')], {
          highlight: rule === 'half',
        }),
        row('N · L (wrong)', [cosines.mistake, strength('mistake')], {
          tone: 'wrong',
          term: 'mistake',
        }),
      ],
      3,
    ),
  ],
  quotes: ({ strength }) => ({
    shininess: SHININESS,
    reflection: strength('reflection'),
    half: strength('half'),
    mistake: strength('mistake'),
  }),
  describe: ({ light, eye, rule, strength }) =>
    `Light arrives ${Math.abs(light)} degrees from the normal, and a mirror would send it out equally far on the other side. The eye is ${Math.abs(eye + light)} degrees from that direction, so the highlight’s strength is ${short(strength(rule))}. It reaches 1 when the two line up.`,
});
