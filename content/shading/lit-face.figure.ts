import { angleMark, rectangle } from '@/lib/drawing/guides';
import { arrow, line, polygon, text } from '@/lib/drawing/marks';
import { short, sumOfProducts } from '@/lib/drawing/number-text';
import { flat, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { row, table, warning, working } from '@/lib/figure/readouts';
import { faceNormal } from '@/lib/math/plane';
import {
  add,
  cross,
  dot,
  mean,
  mix,
  normalize,
  scale,
  subtract,
  type Vec2,
} from '@/lib/math/vector';
import type { Rgb } from '@/lib/scene/color';
import { PAINT } from '../scenes/paints';
import {
  BALL_CAMERA,
  COARSE_BALL,
  MISSED,
  NO_FACE,
  pickOnBall,
  pixelHandle,
  pixelParam,
} from './ball';
import { NORMAL, ORIGIN } from './mirror';
import { grey, lightTurn, sun, towards } from './studio';

const BALL = {
  name: 'the ball',
  mesh: COARSE_BALL,
  material: { color: PAINT.teal },
};
const NOTHING = [null, null, null];

const SLAB = rectangle([-1.05, 0], [1.05, -0.3]);

/** The face laid level, and seen square on to both N and L. */
function edgeOn(nDotL: number, color: Rgb) {
  const toLight: Vec2 = [-Math.sqrt(Math.max(1 - nDotL ** 2, 0)), nDotL];
  const foot: Vec2 = [0, nDotL];
  // The view follows L down when the light goes behind the face.
  const centre: Vec2 = [0, 0.42 + 0.45 * Math.min(nDotL, 0)];
  return flat(SQUARE, { centre, height: 2.45, paper: 'none' }, [
    polygon(SLAB, { fill: color, tone: 'muted', width: 1 }),
    line([ORIGIN, foot], { tone: 'glow', width: 9, opacity: 0.55 }),
    line([toLight, foot], { tone: 'accent', width: 1, dash: true }),
    nDotL < 0.98 && angleMark(ORIGIN, NORMAL, toLight, 0.3, { label: 'θ' }),
    arrow(ORIGIN, NORMAL, { label: 'N', term: 'n' }),
    arrow(ORIGIN, toLight, { tone: 'accent', label: 'L', term: 'l' }),
    text([0.06, nDotL > 0 ? Math.max(nDotL / 2, 0.16) : 0.16], short(nDotL), {
      tone: 'accent',
      side: 'e',
    }),
  ]);
}

export default defineFigure({
  title: 'Flat shading: one normal, one dot product and one colour to a face.',
  params: { light: lightTurn(-45), pixel: pixelParam([226, 182], SQUARE) },
  presets: { facing: { light: 23 } },
  compute({ light, pixel }) {
    const toLight = towards(light, 35);
    const lighting = { ambient: grey(0), lights: [sun(toLight)] };
    const staging = { camera: BALL_CAMERA, lighting };
    const picked = pickOnBall(
      { ...staging, objects: [BALL], size: SQUARE },
      pixel,
    );
    if (!picked) return { staging, toLight, face: null };
    const [a, b, c] = picked.corners;
    const normal = faceNormal(a, b, c);
    const [u, v] = [subtract(b, a), subtract(c, a)];
    const nDotL = dot(normal, toLight);
    const { color } = picked.attempt;
    return { staging, toLight, face: { a, b, c, u, v, normal, nDotL, color } };
  },
  views: [
    {
      label: 'Pick a face',
      size: SQUARE,
      draw({ staging, face, pixel }, size) {
        const centre = face && mean([face.a, face.b, face.c]);
        return scene(
          size,
          { ...staging, solids: [{ ...BALL, edges: 'all', opacity: 0.25 }] },
          [
            face &&
              centre && [
                polygon([face.a, face.b, face.c], { tone: 'glow', width: 2 }),
                Object.entries({ u: face.b, v: face.c }).map(([name, end]) => {
                  const style = { tone: 'other', term: 'edges' } as const;
                  const beside = mix(face.a, end, 0.65);
                  const outside = add(
                    beside,
                    scale(normalize(subtract(beside, centre)), 0.15),
                  );
                  return [
                    arrow(face.a, end, { ...style, width: 3 }),
                    text(outside, name, { ...style, side: 'centre' }),
                  ];
                }),
                arrow(centre, add(centre, scale(face.normal, 0.7)), {
                  label: 'N',
                  term: 'n',
                }),
              ],
            pixelHandle(pixel),
          ],
        );
      },
    },
    {
      label: 'That face, edge on',
      size: SQUARE,
      draw: ({ face }) => (face ? edgeOn(face.nDotL, face.color) : NO_FACE),
    },
  ],
  readouts: ({ face, toLight }) => [
    table(
      'The picked face',
      ['x', 'y', 'z'],
      [
        row('edge u', face?.u ?? NOTHING, { tone: 'other', term: 'edges' }),
        row('edge v', face?.v ?? NOTHING, { tone: 'other', term: 'edges' }),
        row('u × v', face ? cross(face.u, face.v) : NOTHING),
        row('N', face?.normal ?? NOTHING, { term: 'n' }),
        row('L', toLight, { tone: 'accent', term: 'l' }),
      ],
    ),
    table(
      'Its colour',
      ['red', 'green', 'blue', ''],
      [
        row('paint', [...PAINT.teal, { swatch: PAINT.teal }]),
        row(
          'lit',
          face ? [...face.color, { swatch: face.color }] : [...NOTHING, null],
          { highlight: true },
        ),
      ],
    ),
    face
      ? working(`N · L =\n${sumOfProducts(face.normal, toLight, face.nDotL)}`)
      : warning(MISSED),
  ],
  quotes: ({ face }) => ({
    nDotL: face?.nDotL ?? null,
    color: face?.color ?? null,
  }),
  describe: ({ face }) =>
    face
      ? `A ball of flat faces, each one colour, brightest where it faces the light. On the picked face, N dot L is ${short(face.nDotL)}, so ${face.nDotL > 0 ? 'it shows that share of its paint' : 'the light does not reach it, and it is black'}.`
      : MISSED,
});
