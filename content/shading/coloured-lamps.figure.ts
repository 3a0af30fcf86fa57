import { arrow, line, point, type Marks } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { explainLighting } from '@/lib/inspect/lighting';
import { translation } from '@/lib/math/transform';
import { scale, type Vec3 } from '@/lib/math/vector';
import type { Rgb } from '@/lib/scene/color';
import type { Light } from '@/lib/scene/lighting';
import { withCreases } from '@/lib/scene/creases';
import { lathe } from '@/lib/scene/shapes';
import { TEAPOT } from '../scenes/teapot';
import { darkRoom, grey, sun } from './studio';

const TABLE = withCreases(
  lathe(
    [
      [0, 0],
      [2.6, 0],
      [2.6, -0.12],
    ],
    64,
  ),
  0.5,
);
const TABLE_PAINT = { shading: 'phong', color: grey(0.4) } as const;
const SPOT: Vec3 = [-1.2, 0, 1.45];
const UP: Vec3 = [0, 1, 0];

interface Lamp {
  readonly name: string;
  readonly position: Vec3;
  readonly color: Rgb;
}

function lampMarks({ position, color }: Lamp, isPoint: boolean): Marks {
  const style = { tone: color, behind: 'hide' } as const;
  if (!isPoint)
    return arrow(position, scale(position, 0.72), { ...style, width: 3 });
  return [
    line([position, [position[0], 0, position[2]]], {
      ...style,
      dash: true,
      width: 1,
      opacity: 0.6,
    }),
    [20, 16, 13, 10].map((radius) =>
      point(position, { ...style, radius, opacity: 0.13 }),
    ),
    point(position, { ...style, radius: 6 }),
  ];
}

export default defineFigure({
  title: 'Lights add up. A lamp fades with distance, and a sun does not.',
  params: {
    kind: choice('Lights', 'point', {
      point: 'Point',
      directional: 'Directional',
    }),
    height: slider('Orange’s height', 1, [0.3, 2], { step: 0.05 }),
    look: orbit(0, 22, [8, 60]),
  },
  presets: { doubled: { height: 2 }, suns: { kind: 'directional' } },
  compute({ kind, height }) {
    const lamps: Lamp[] = [
      {
        name: 'orange',
        position: [SPOT[0], height, SPOT[2]],
        color: [1, 0.42, 0.1],
      },
      { name: 'blue', position: [1.35, 1.1, 1.45], color: [0.1, 0.45, 1] },
      { name: 'pink', position: [0.75, 2.15, -0.5], color: [1, 0.16, 0.45] },
    ];
    const lights = lamps.map(({ position, color }): Light =>
      kind === 'point'
        ? { kind, position, color: scale(color, 1.6) }
        : sun(position, scale(color, 0.7)),
    );
    const lighting = { ambient: grey(0.02), lights };
    const spot = { position: SPOT, normal: UP, toEye: UP };
    return {
      lamps,
      lighting,
      terms: explainLighting(spot, TABLE_PAINT, lighting),
    };
  },
  views: [
    {
      orbit: 'look',
      draw: ({ look, lighting, lamps, kind }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, 0.55, 0],
              radius: 1.95,
            }),
            lighting,
            solids: [
              {
                name: 'the teapot',
                mesh: TEAPOT,
                worldFromModel: translation([0, 0.79, 0]),
                material: { color: grey(0.85) },
              },
              { mesh: TABLE, material: TABLE_PAINT, prop: true },
            ],
          },
          [
            darkRoom(size),
            point(SPOT, {
              tone: grey(0),
              radius: 4,
              term: 'spot',
              behind: 'hide',
            }),
            lamps.map((lamp) => lampMarks(lamp, kind === 'point')),
          ],
        ),
    },
  ],
  readouts({ lamps, terms }) {
    const cells = (color: Rgb) => [...color, { swatch: color }];
    return [
      table(
        'Light leaving the black dot',
        ['red', 'green', 'blue', ''],
        [
          row('ambient', cells(terms.ambient)),
          ...lamps.map(({ name }, i) =>
            row(name, cells(terms.lights[i].diffuse)),
          ),
          row('sum', cells(terms.color), { highlight: true }),
        ],
      ),
    ];
  },
  quotes: ({ terms }) => ({ red: terms.lights[0].diffuse[0] }),
  describe: ({ kind, terms }) =>
    `A white teapot on a table under orange, blue and pink lights. Each side takes the colours of the lights that it faces. ${kind === 'point' ? 'Each lamp makes a pool on the table that fades with distance' : 'These lights do not fade, so the table is one even colour'}. At a marked spot they add to ${tuple(terms.color)}.`,
});
