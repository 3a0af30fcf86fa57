import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon } from '@/lib/drawing/marks';
import { short, sumOfProducts } from '@/lib/drawing/number-text';
import { scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { facts, row, working } from '@/lib/figure/readouts';
import { radians, range } from '@/lib/math/scalar';
import { placement, translation } from '@/lib/math/transform';
import { fogged, transmittance } from '@/lib/pipeline/shaders/fog';
import { perspectiveCamera } from '@/lib/scene/camera';
import { faceMesh } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';
import { SOLID_F } from '../scenes/letter-f';
import { PAINT } from '../scenes/paints';
import { grey, sun, towards } from './studio';

const FOG = 0.8;
const BLACK = 0;
const CAMERA = perspectiveCamera([0, 1, 0], [0, 1, -1], {
  fov: radians(46),
  aspect: 1,
  near: 0.5,
  far: 300,
});
const strip = (left: number, right: number, color = PAINT.moss): Solid => ({
  mesh: faceMesh(
    [
      [left, 0, 0],
      [right, 0, 0],
      [right, 0, -200],
      [left, 0, -200],
    ],
    color,
  ),
  prop: true,
});
const STREET: Solid[] = [
  ...range(14).map((i) => {
    const side = i % 2 ? 1 : -1;
    return {
      name: `house ${i + 1}`,
      mesh: HOUSE,
      worldFromModel: placement({
        translate: [2.45 * side, 0, -4.6 - 1.6 * i],
        rotate: [0, radians(-90 * side), 0],
        scale: [1, 1.15, 1],
      }),
    };
  }),
  strip(-200, -0.9),
  strip(-0.9, 0.9, PAINT.timber),
  strip(0.9, 200),
];

export default defineFigure({
  title: 'Each unit of fog lets through the same share of what reaches it.',
  params: {
    clarity: slider('Kept per unit', 0.9, [0.7, 1], { step: 0.01 }),
    distance: slider('Distance', 10, [3, 30], { step: 0.5 }),
  },
  presets: { clear: { clarity: 1 }, doubled: { distance: 20 } },
  compute({ clarity, distance }) {
    const left = transmittance(clarity, distance);
    return { left, seen: fogged(BLACK, FOG, left) };
  },
  views: [
    {
      label: 'The street',
      size: SQUARE,
      draw: ({ clarity, distance }, size) =>
        scene(
          size,
          {
            camera: CAMERA,
            cull: 'back',
            lighting: {
              ambient: [0.2, 0.21, 0.27],
              lights: [sun(towards(55, 35), [0.95, 0.82, 0.62])],
              fog: { color: grey(FOG), clarity },
            },
            solids: [
              {
                name: 'the F',
                mesh: SOLID_F,
                // The front of its middle bar is straight ahead of the eye.
                worldFromModel: translation([-0.4, 0, -distance - 0.18]),
                material: { color: grey(BLACK) },
              },
              ...STREET,
            ],
          },
          polygon(rectangle([0, 0], size), {
            fill: grey(FOG),
            width: 0,
            screen: true,
            under: true,
          }),
        ),
    },
    {
      label: 'Share left, T',
      size: SQUARE,
      draw: ({ clarity, distance, left }, size) =>
        plot(
          size,
          { label: 'distance', range: [0, 30], step: 10 },
          { label: '', range: [0, 1], step: 0.5 },
          [
            curve([0, 30], (at) => transmittance(clarity, at), {
              tone: 'other',
              term: 'left',
            }),
            line(
              [
                [distance, 0],
                [distance, left],
                [0, left],
              ],
              { tone: 'accent', width: 1, dash: true },
            ),
            point([distance, left], {
              tone: 'accent',
              label: `F: ${short(left, 3)}`,
              side: 'ne',
            }),
          ],
        ),
    },
  ],
  readouts: ({ left, seen }) => [
    facts(
      'The black F',
      [
        row('T', left, { term: 'left' }),
        row('seen as', seen, { highlight: true }),
        row('colour', { swatch: grey(seen) }),
      ],
      3,
    ),
    working(sumOfProducts([left, 1 - left], [BLACK, FOG], seen, 3)),
  ],
  quotes: ({ left, seen, clarity, distance }) => ({
    left,
    seen,
    clarity,
    distance,
    fog: FOG,
  }),
  describe: ({ distance, left, seen }) =>
    `A street whose houses fade into grey fog, beside a curve that falls by the same share with each unit. From a black letter F, ${distance} units away, ${short(left, 3)} of the light arrives. The fog makes up the rest, so the F is seen as a grey of ${short(seen, 3)}.`,
});
