import { point, type Marks } from '@/lib/drawing/marks';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { row, table, type Readout } from '@/lib/figure/readouts';
import { radians } from '@/lib/math/scalar';
import type { Vec2, Vector } from '@/lib/math/vector';
import type { Showing } from '@/lib/mistakes/catalogue';
import type { Model, Program } from '@/lib/mistakes/program';
import { traceVertex, type Trace } from '@/lib/mistakes/trace';
import { tripleAt } from '@/lib/scene/mesh';
import { FLOOR_TILES, tiledFloor } from '../scenes/floor-tiles';
import { ROOF_CORNER } from '../scenes/house';
import { describeMistake } from './describe-mistake';
import {
  cellsOf,
  compare,
  mistakeChoice,
  mistakePresets,
  CORRECT,
  MISTAKEN,
  pictureOf,
  verdict,
  vertexMark,
  XYZW,
  type Comparison,
} from './gallery';
import { uvAtPixel } from './uv-at-pixel';
import { house, MATT, turned, yard } from './yard';

const [RIGHT, FRONT] = [2, 5.2];
const FLOOR: Model = {
  name: 'the floor',
  mesh: tiledFloor([-2, -2], [RIGHT, FRONT], 1.6),
  material: { ...MATT, texture: FLOOR_TILES },
};
const PIXEL: Vec2 = [110, 350];

const floorCorner = (program: Program) =>
  traceVertex(program, 1, [RIGHT, 0, FRONT]);

function pair(
  label: string,
  columns: string[],
  found: Vector | null,
  expected: Vector | null,
  digits?: number,
): Readout {
  const missing = columns.map(() => null);
  const rows = [
    row('found', found ?? missing, { tone: 'wrong' }),
    row('expected', expected ?? missing),
  ];
  return table(label, columns, rows, digits);
}

const CLUES: Record<Showing<'torn'>, (state: Comparison) => Readout> = {
  'off-by-one': ({ wrong, right }) =>
    pair(
      'The indices of the floor’s first triangle',
      ['a', 'b', 'c'],
      tripleAt(wrong.objects[1].mesh.indices, 0),
      tripleAt(right.objects[1].mesh.indices, 0),
      0,
    ),
  'divide-before-clip'({ wrong }) {
    const { clip, ndc } = floorCorner(wrong);
    return table('The floor’s near right corner', XYZW, [
      row('clip', cellsOf(clip), { space: 'clip' }),
      row('NDC', cellsOf(ndc), { space: 'ndc' }),
    ]);
  },
  'depth-range'({ wrong, right, found: { clip } }) {
    const limits = ({ camera: { clipSpace } }: Program) => [
      clipSpace.lowestZ * clip[3],
      clip[2],
      clip[3],
    ];
    return pair(
      'The roof corner’s clip z, and its limits',
      ['lowest', 'z', 'highest'],
      limits(wrong),
      limits(right),
    );
  },
  'affine-texture': ({ wrong, right }) =>
    pair(
      'At the marked pixel',
      ['u', 'v'],
      uvAtPixel(wrong, PIXEL),
      uvAtPixel(right, PIXEL),
    ),
};

function markFor(mistake: Showing<'torn'>, trace: Trace): Marks {
  if (mistake === 'depth-range') return vertexMark(trace);
  return (
    mistake === 'affine-texture' &&
    point(PIXEL, { screen: true, tone: 'accent' })
  );
}

export default defineFigure({
  title: 'Move the eye: how the damage changes says what did it.',
  params: {
    mistake: mistakeChoice('torn'),
    eye: slider('The eye’s z', 4.4, [3.6, 8], { step: 0.05 }),
  },
  presets: {
    ...mistakePresets('torn'),
    'divide-from-afar': { mistake: 'divide-before-clip', eye: 7.5 },
  },
  compute({ mistake, eye }) {
    const setup = yard(
      {},
      {
        models: [house({ rotate: turned(-25) }), FLOOR],
        eye: [0, 1.9, eye],
        target: [0, 0.7, 0],
        fov: radians(46),
        near: mistake === 'depth-range' ? 2 : 0.1,
        far: 40,
        raster: {},
      },
    );
    const comparison = compare(setup, [mistake], ROOF_CORNER);
    const hidden =
      mistake === 'divide-before-clip' &&
      floorCorner(comparison.wrong).clip[3] > 0;
    return { ...comparison, showing: !hidden };
  },
  views: [
    {
      ...MISTAKEN,
      draw: ({ mistake, wrong, found }) =>
        pictureOf(wrong, markFor(mistake, found)),
    },
    {
      ...CORRECT,
      draw: ({ mistake, right, expected }) =>
        pictureOf(right, markFor(mistake, expected)),
    },
  ],
  readouts: (state) => [
    CLUES[state.mistake](state),
    ...verdict(state.mistake, state.showing),
  ],
  quotes: ({ wrong, found }) => ({
    w: floorCorner(wrong).clip[3],
    z: found.clip[2],
  }),
  describe: ({ mistake, showing }) => describeMistake(mistake, showing),
});
