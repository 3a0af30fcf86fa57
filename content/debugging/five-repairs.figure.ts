import type { Pixels } from '@/lib/drawing/canvas';
import { point } from '@/lib/drawing/marks';
import { defineFigure } from '@/lib/figure/define';
import { stepper } from '@/lib/figure/params';
import { note, row, table } from '@/lib/figure/readouts';
import { radians, range } from '@/lib/math/scalar';
import { SPACES } from '@/lib/math/spaces';
import { scale, type Vec2 } from '@/lib/math/vector';
import { MISTAKES, withMistakes } from '@/lib/mistakes/catalogue';
import { normalUsed } from '@/lib/mistakes/clues';
import type { Program } from '@/lib/mistakes/program';
import { agree, type Trace } from '@/lib/mistakes/trace';
import { render } from '@/lib/pipeline/render';
import { verticesOf } from '@/lib/scene/mesh';
import { FLOOR_TILES, tiledFloor } from '../scenes/floor-tiles';
import { PAINT } from '../scenes/paints';
import { TEAPOT } from '../scenes/teapot';
import { contactSheet, PRINT, SHEET } from './contact-sheet';
import {
  cellsOf,
  compare,
  pictureOf,
  spaceName,
  vertexMark,
  XYZW,
} from './gallery';
import { uvAtPixel } from './uv-at-pixel';
import { MATT, turned, WIDE, yard } from './yard';

/** In the order that a vertex, and then a pixel, meets them. */
const BUGS = [
  'camera-not-inverted',
  'aspect-truncated',
  'y-not-flipped',
  'normals-not-transformed',
  'affine-texture',
] as const;

/** What each bug after the first adds to the picture, for someone who cannot see it. */
const SYMPTOMS = [
  'too wide',
  'upside down',
  'wrongly lit',
  'on tiles whose joints are bent',
];

const VERTICES = verticesOf(TEAPOT);
const SPOUT = VERTICES.reduce((tip, vertex) =>
  vertex[0] > tip[0] ? vertex : tip,
);
const FLOOR_PIXEL: Vec2 = [250, 300];

const SETUP = yard(
  {},
  {
    models: [
      {
        name: 'the teapot',
        mesh: TEAPOT,
        material: { shading: 'phong', color: PAINT.teal, specular: 0.55 },
        placement: { translate: [0, 0.79, 0], rotate: turned(-160) },
      },
      {
        name: 'the floor',
        mesh: tiledFloor([-1.6, -2.8], [1.6, 2], 1.6),
        material: { ...MATT, texture: FLOOR_TILES },
      },
    ],
    eye: [0.3, 2.3, 4.3],
    target: [-0.1, 0.2, 0],
    fov: radians(44),
    size: WIDE,
    raster: {},
    lighting: {
      ambient: [0.14, 0.14, 0.18],
      lights: [
        {
          kind: 'directional',
          toLight: [0.9, 0.1, -0.3],
          color: [0.16, 0.2, 0.3],
        },
        {
          kind: 'directional',
          toLight: [-0.3, 0.6, 0.75],
          color: [1.05, 1, 0.9],
        },
      ],
    },
  },
);

let prints: Pixels[] | undefined;

/** The picture after each number of repairs. They never change, so they are drawn once. */
function everyPicture(): Pixels[] {
  return (prints ??= range(BUGS.length + 1).map((repairs) => {
    const program = withMistakes(SETUP, ...BUGS.slice(repairs));
    return render({ ...program, size: scale(PRINT, 2) }).target;
  }));
}

/** The spout in every space, and then two rows for the stages that colour a pixel. */
const rowsOf = (program: Program, trace: Trace) => [
  ...SPACES.map((space) => ({
    name: spaceName(space),
    space,
    value: trace[space],
  })),
  { name: 'normal', value: normalUsed(program, 0, VERTICES.indexOf(SPOUT)) },
  { name: 'u, v', value: uvAtPixel(program, FLOOR_PIXEL) ?? [NaN, NaN] },
];

export default defineFigure({
  title:
    'Five mistakes at once. Each repair moves the first wrong row further down.',
  params: {
    repairs: stepper(
      'Repaired up to',
      1,
      [
        'nothing',
        'view matrix',
        'projection',
        'viewport',
        'normals',
        'texture',
      ],
      { seconds: 1.6 },
    ),
  },
  presets: {
    broken: { repairs: 0 },
    one: { repairs: 1 },
    two: { repairs: 2 },
    three: { repairs: 3 },
    four: { repairs: 4 },
    mended: { repairs: 5 },
  },
  compute({ repairs }) {
    const { wrong, right, found, expected } = compare(
      SETUP,
      BUGS.slice(repairs),
      SPOUT,
    );
    const [rows, meant] = [rowsOf(wrong, found), rowsOf(right, expected)];
    const first = rows.findIndex(
      ({ value }, i) => !agree(value, meant[i].value),
    );
    return { wrong, found, rows, meant, first, next: BUGS.at(repairs) };
  },
  views: [
    {
      label: 'The picture',
      size: WIDE,
      draw: ({ wrong, found }) =>
        pictureOf(wrong, [
          vertexMark(found),
          point(FLOOR_PIXEL, { screen: true, hollow: true, term: 'pixel' }),
        ]),
    },
    {
      label: 'Mistakes left',
      size: SHEET,
      draw: ({ repairs }) => contactSheet(everyPicture(), 'repairs', repairs),
    },
  ],
  readouts({ repairs, rows, meant, first, next }) {
    const checked = next ? first : rows.length - 1;
    const printed = rows.map(({ name, value, ...style }, i) =>
      row(name, cellsOf(value), { ...style, highlight: i === first }),
    );
    const expected = row('expected', cellsOf(meant[checked].value), {
      tone: 'other',
    });
    return [
      table(
        'The tip of the spout, and one pixel’s u and v',
        XYZW,
        printed.toSpliced(checked + 1, 0, expected),
      ),
      note(
        repairs
          ? `Repaired: ${MISTAKES[BUGS[repairs - 1]].name}.`
          : 'Nothing has been repaired yet.',
      ),
    ];
  },
  quotes: ({ found: { model, screen } }) => ({
    stored: model.slice(0, 3),
    pixel: screen && screen.slice(0, 2).map(Math.floor),
  }),
  describe: ({ repairs, next }) =>
    next
      ? `A teapot is drawn ${repairs ? SYMPTOMS.slice(repairs - 1).join(', ') : 'nowhere: the picture is blank'}. The earliest mistake left is the one to repair: ${MISTAKES[next].name}.`
      : 'With all five mistakes repaired, a glazed teapot stands on a tiled floor.',
});
