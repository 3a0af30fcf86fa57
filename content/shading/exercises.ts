import { arcPoints } from '@/lib/drawing/guides';
import { arrow, line, polygon, type Marks } from '@/lib/drawing/marks';
import { equals, short, sumOfProducts, tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { angle } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { clamp, degrees, radians } from '@/lib/math/scalar';
import {
  scaling,
  transformDirection,
  transformNormal,
} from '@/lib/math/transform';
import {
  dot,
  length,
  normalize,
  polar,
  scale,
  xy,
  type Vec2,
  type Vec3,
  type Vector,
} from '@/lib/math/vector';
import { bearing } from '@/lib/math/view';
import { highlight, lambert } from '@/lib/pipeline/shaders/light';
import { blanks, dials, exercise } from '@/lib/practice/exercise';
import { sphere } from '@/lib/scene/shapes';
import { answerHandle, BOARD, board, XY } from '../practice/board';
import { PAINT } from '../scenes/paints';

/** A slab through the origin, as bright as it is told to be. */
function slab([x, y]: Vec2, brightness: number | null): Marks {
  const at = (along: number, out: number): Vec2 => [
    along * y + out * x,
    out * y - along * x,
  ];
  const grey = clamp(brightness ?? 0, 0, 1);
  return [
    polygon([at(-3.5, 0), at(3.5, 0), at(3.5, -1), at(-3.5, -1)], {
      tone: 'muted',
      fill: brightness === null ? 'muted' : [grey, grey, grey],
    }),
    arrow([0, 0], at(0, 2.5), { label: 'N' }),
  ];
}

const aimTheLight = exercise<number>('drag', 'Aim the light', (random) => {
  const [upright, share] = [
    90 + 10 * random.whole(-1, 1),
    random.pick([0.2, 0.3, 0.4, 0.5, 0.9]),
  ];
  const normal = polar(radians(upright));
  const brightnessAt = (bearing: number) =>
    lambert(dot(normal, polar(radians(bearing))));
  const off = degrees(Math.acos(share));
  return {
    prompt: `The normal points at ${upright}°. Move the sun until the surface catches ${share} of the light that it would if the sun faced it squarely.`,
    input: angle('Sun', upright, [0, 180]),
    answer: Math.round(upright - off),
    outcome: (bearing) => [brightnessAt(bearing)],
    slack: 0.04,
    wrong: [['sine-for-cosine', upright - 90 + off]],
    draw: (bearing) =>
      board(
        [
          line(arcPoints([0, 0], [4.5, 0], Math.PI), {
            tone: 'faint',
            dash: true,
            width: 1,
          }),
          slab(normal, bearing === null ? null : brightnessAt(bearing)),
          bearing !== null && [
            line([[0, 0], polar(radians(bearing), 4.5)], { tone: 'accent' }),
            answerHandle(polar(radians(bearing), 4.5), {
              label: 'sun',
              toValue: ([x, y]) => degrees(Math.atan2(Math.max(y, 0), x)),
            }),
          ],
        ],
        { paper: 'none', centre: [0, 1.5] },
      ),
    description:
      'A slab seen from the side, with the sun on an arc above it. Angles run anticlockwise from the right.',
    remark: (bearing) =>
      `From there it catches ${short(brightnessAt(bearing))}.`,
    hint: 'The share is the cosine of the angle between the normal and the direction to the sun.',
    steps: [
      `The angle whose cosine is ${share} is ${short(off, 0)}°. So the sun must stand that far from the normal, on either side.`,
    ],
  };
});

const twoLights = exercise<Vector>('compute', 'Light a face', (random) => {
  const given: Vec2 = random.pick([
    [3, 4],
    [-3, 4],
    [4, 3],
    [-4, 3],
  ]);
  const [ambient, ...strengths] = [
    0.1,
    random.whole(5, 8) / 10,
    random.whole(3, 6) / 10,
  ];
  const lights: Vec2[] = [
    [0, 1],
    [-Math.sign(given[0]), 0],
  ];
  const litWith = (normal: Vec2, share = lambert) => [
    lights.reduce(
      (sum, light, i) => sum + strengths[i] * share(dot(normal, light)),
      ambient,
    ),
  ];
  const normal = normalize(given);
  const answer = litWith(normal);
  return {
    prompt: `A white face has the normal ${tuple(given)}, which is not yet of unit length. There is ${ambient} of ambient light, and there are two suns. How much light does the face show?`,
    given: [
      table(
        'Towards each sun',
        [...XY, 'strength'],
        lights.map((light, i) => row(`L${i + 1}`, [...light, strengths[i]])),
        1,
      ),
    ],
    input: blanks({ Light: [] }),
    answer,
    wrong: [
      ['normals-not-renormalised', litWith(given)],
      ['unclamped-cosine', litWith(normal, (cosine) => cosine)],
    ],
    draw: (found) =>
      board(
        [
          slab(normal, found && found[0]),
          lights.map((light, i) =>
            arrow([0, 0], scale(light, 4.5), {
              tone: 'accent',
              label: `L${i + 1}`,
            }),
          ),
        ],
        { paper: 'none' },
      ),
    description:
      'A tilted slab from the side, with one sun overhead and one level with it.',
    hint: 'Make the normal one unit long first. Then see whether both suns are really in front of the face.',
    steps: [
      `The normal’s length is ${length(given)}, so N = ${tuple(normal)}.`,
      ...lights.map(
        (light, i) =>
          `N·L${i + 1} is ${sumOfProducts(normal, light, dot(normal, light))}${dot(normal, light) < 0 ? '. That sun is behind the face, so it counts as 0' : ''}.`,
      ),
      `The total is ${ambient} + ${strengths[0]} × ${short(normal[1])} ${equals(answer[0])}.`,
    ],
  };
});

const BALL = sphere(40, 20);

const matchTheShine = exercise<Vector>(
  'match',
  'Match the highlight',
  (random) => {
    const answer = [30 * random.signed(1, 2), random.whole(2, 7)];
    const cues = ([bearing, doublings]: Vector) => [
      bearing / 2,
      100 * highlight(Math.cos(radians(10)), 2 ** doublings),
    ];
    return {
      prompt:
        'Move the light, and choose how many times the shininess is doubled from 1, until the two balls look alike.',
      live: (yours) => [
        table(
          'The highlight',
          ['centre, °', 'strength 10° away, %'],
          [row('yours', cues(yours)), row('to match', cues(answer))],
          0,
        ),
      ],
      input: dials(
        [0, 1],
        [
          { name: 'Light', min: -90, max: 90, step: 30, unit: '°' },
          { name: 'Doublings', min: 1, max: 8, step: 1, whole: true },
        ],
      ),
      answer,
      draw(yours) {
        const [turn, doublings] = yours ?? answer;
        return scene(BOARD, {
          camera: orbitCamera([0, 0], BOARD, { radius: 1.3, fov: 5 }),
          cull: 'back',
          lighting: {
            ambient: [0.08, 0.08, 0.08],
            lights: [
              {
                kind: 'directional',
                toLight: bearing(radians(turn), 0),
                color: [0.7, 0.7, 0.7],
              },
            ],
          },
          solids: [
            {
              mesh: BALL,
              material: {
                shading: 'phong',
                color: PAINT.slate,
                specular: 0.9,
                shininess: 2 ** doublings,
              },
            },
          ],
        });
      },
      description:
        'A shiny ball. The table says where its highlight is, and how quickly it fades.',
      hint: 'The light decides where the highlight is, and the shininess only how tight it is.',
      steps: [
        `The highlight lies where the normal is halfway between the eye and the light. It is ${short(answer[0] / 2)}° round, so the light is at ${short(answer[0])}°.`,
        `Where the normal is 10° from there, N·H is cos 10°, and the strength is that to the power n. That is ${short(cues(answer)[1], 0)}% when n is ${2 ** answer[1]}.`,
      ],
    };
  },
);

const stretchANormal = exercise<Vector>(
  'compute',
  'Stretch a normal',
  (random) => {
    const before: Vec3 = [
      ...random.pick<Vec2>([
        [0.6, 0.8],
        [-0.6, 0.8],
        [0.8, 0.6],
        [-0.8, 0.6],
      ]),
      0,
    ];
    const [wide, tall] = random.shuffle([1, random.pick([0.5, 2, 3])]);
    const stretch = scaling([wide, tall, 1]);
    const [answer, unscaled] = [
      xy(transformNormal(stretch, before)),
      [before[0] / wide, before[1] / tall],
    ];
    const along = normalize(
      transformDirection(stretch, [before[1], -before[0], 0]),
    );
    const likePoint = xy(transformDirection(stretch, before));
    return {
      prompt: `A slope has the normal ${tuple(xy(before))}. The model is scaled by ${wide} in x and ${tall} in y. What is its unit normal afterwards? Two decimal places are enough.`,
      input: blanks({ Normal: XY }),
      answer,
      wrong: [
        ['normals-not-transformed', xy(before)],
        ['normals-like-points', normalize(likePoint)],
        ['normals-like-points', likePoint],
        ['normals-not-renormalised', unscaled],
      ],
      draw: (found) =>
        board(
          [
            line(
              [-1, 1].map((side): Vec2 => [
                side * 1.5 * before[1],
                -side * 1.5 * before[0],
              ]),
              { tone: 'muted', dash: true },
            ),
            arrow([0, 0], xy(before), {
              tone: 'muted',
              label: 'before',
              width: 1.5,
            }),
            line([scale(along, -1.7), scale(along, 1.7)], {
              tone: 'other',
              width: 4,
            }),
            found &&
              arrow([0, 0], xy(found), { tone: 'accent', label: 'after' }),
          ],
          { height: 3.8, paper: 'grid', step: 0.5 },
        ),
      description: 'The slope before, dashed, and after.',
      hint: 'The inverse transpose of a scale divides where the scale multiplies.',
      steps: [
        `Divide by the scale: (${short(before[0])} / ${wide}, ${before[1]} / ${tall}) ${equals(unscaled, 3)}.`,
        `That is ${short(length(unscaled), 3)} long. Dividing by its length leaves ${tuple(answer)}.`,
      ],
    };
  },
);

export default {
  'aim-the-light': aimTheLight,
  'light-a-face': twoLights,
  'match-the-highlight': matchTheShine,
  'stretch-a-normal': stretchANormal,
};
