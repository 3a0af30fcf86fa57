import { rectangle } from '@/lib/drawing/guides';
import {
  line,
  lines,
  point,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { inspectPixel } from '@/lib/inspect/pixel';
import { IDENTITY } from '@/lib/math/matrix';
import { orthographic } from '@/lib/math/projection';
import { range } from '@/lib/math/scalar';
import { mix, type Vec2 } from '@/lib/math/vector';
import { prepare } from '@/lib/pipeline/render';
import { WHITE } from '@/lib/scene/color';
import { COLORS, solidOf } from '../painters-algorithm/triangles';

const COLUMNS = 10;
/** Where each triangle crosses the row: a column and a stored depth at each end. */
const CUTS = [
  { letter: 'A', from: [0.2, 0.32], to: [6.2, 0.74] },
  { letter: 'B', from: [2.2, 0.9], to: [8.8, 0.24] },
  { letter: 'C', from: [0.9, 0.12], to: [3.1, 0.23] },
] as const;

/** The triangles stand upright, so the row's centres lie on their horizontal midlines. */
const SOLIDS = CUTS.map(({ letter, from: [x0, d0], to: [x1, d1] }) =>
  solidOf({
    letter,
    corners: [
      [x0, 0, -d0],
      [x1, -1, -d1],
      [x1, 1, -d1],
    ],
  }),
);

/** Every fragment of the row, in the order that the rasteriser meets them. */
function fragmentsAfterClearing(clearDepth: number) {
  const box = { left: 0, right: COLUMNS, bottom: -1, top: 1, near: 0, far: 1 };
  const frame = prepare({
    objects: SOLIDS,
    camera: { viewFromWorld: IDENTITY, clipFromView: orthographic(box) },
    size: [COLUMNS, 1],
    lighting: { ambient: WHITE, lights: [] },
    clearDepth,
  });
  return range(COLUMNS)
    .flatMap((column) =>
      inspectPixel(frame, [column, 0]).attempts.map((attempt) => ({
        ...attempt,
        column,
        letter: CUTS[attempt.object].letter,
      })),
    )
    .sort((a, b) => a.object - b.object);
}

const FRAGMENTS = {
  far: fragmentsAfterClearing(1),
  near: fragmentsAfterClearing(0),
};
const CLEARS = { far: 1, near: 0 };

/** The two strips of cells hang below stored depth 0, each this tall. */
const CELL = 0.15;
const STRIPS = { colour: -0.09, depth: -0.09 - CELL };

const cell = (column: number, top: number, rows = 1) =>
  rectangle([column, top], [column + 1, top - rows * CELL]);

/** Pinned, since on a phone the margin has no room for a label to move in. */
const inMargin = (height: number, words: string) =>
  text([-0.9, height], words, { tone: 'muted', side: 'centre' });

const SCENERY: Marks = [
  lines(
    range(COLUMNS).map((column) => [
      [column + 0.5, 0],
      [column + 0.5, 1],
    ]),
    { tone: 'faint', width: 1, opacity: 0.5, under: true },
  ),
  inMargin(1, 'far 1'),
  inMargin(0, 'near 0'),
  Object.entries(STRIPS).map(([name, top]) => inMargin(top - CELL / 2, name)),
];

export default defineFigure({
  title:
    'A fragment is kept only if it is nearer than what its pixel already holds.',
  params: {
    step: stepper('Fragments', 10, FRAGMENTS.far.length, { seconds: 0.8 }),
    clear: choice('Clear to', 'far', { far: '1 (far)', near: '0 (near)' }),
  },
  presets: {
    start: { step: 0, clear: 'far' },
    first: { step: 6, clear: 'far' },
    fails: { step: 7, clear: 'far' },
    passes: { step: 10, clear: 'far' },
    finished: { step: FRAGMENTS.far.length, clear: 'far' },
    'cleared-near': { step: FRAGMENTS.far.length, clear: 'near' },
  },
  compute({ step, clear }) {
    const done = FRAGMENTS[clear].slice(0, step);
    const pixelAfter = (fragments: typeof done, column: number) => {
      const kept = fragments.findLast(
        (one) => one.column === column && one.passed,
      );
      return {
        letter: kept?.letter,
        depth: kept?.storedDepth ?? CLEARS[clear],
      };
    };
    const latest = done.at(-1);
    return {
      done,
      latest,
      held: latest ? pixelAfter(done.slice(0, -1), latest.column).depth : null,
      pixels: range(COLUMNS).map((column) => pixelAfter(done, column)),
    };
  },
  views: [
    {
      draw: ({ done, latest, pixels }, size) =>
        flat(
          size,
          { centre: [4.2, 0.32], width: 12, height: 1.54, paper: 'none' },
          [
            SCENERY,
            pixels.map(({ depth }, column) =>
              polygon(rectangle([column, depth], [column + 1, 1]), {
                fill: 'ink',
                fillOpacity: 0.08,
                width: 0,
                under: true,
                term: 'hidden',
              }),
            ),
            CUTS.map(({ letter, from, to }, object) => [
              line([from, to], {
                tone: COLORS[letter],
                width: 6,
                opacity: latest && object <= latest.object ? 1 : 0.45,
              }),
              text(mix(from, to, 1.02), letter, {
                side: 'e',
              }),
            ]),
            line(
              pixels.flatMap(({ depth }, column): Vec2[] => [
                [column, depth],
                [column + 1, depth],
              ]),
              { tone: 'z', width: 2, term: 'buffer' },
            ),
            done.map(({ column, storedDepth, passed }) =>
              point([column + 0.5, storedDepth], {
                hollow: !passed,
                radius: 3.5,
              }),
            ),
            pixels.map(({ letter, depth }, column) => [
              polygon(cell(column, STRIPS.colour), {
                tone: 'faint',
                width: 1,
                fill: letter && COLORS[letter],
              }),
              polygon(cell(column, STRIPS.depth), { tone: 'faint', width: 1 }),
              letter &&
                text([column + 0.5, STRIPS.colour - CELL / 2], letter, {
                  side: 'centre',
                }),
              text([column + 0.5, STRIPS.depth - CELL / 2], fixed(depth), {
                side: 'centre',
                small: true,
                tone: 'z',
                term: 'buffer',
              }),
            ]),
            latest && [
              line(
                [
                  [latest.column + 0.5, STRIPS.colour],
                  [latest.column + 0.5, latest.storedDepth],
                ],
                { tone: 'accent', dash: true, term: 'fragment' },
              ),
              polygon(cell(latest.column, STRIPS.colour, 2), {
                tone: 'accent',
                width: 2.5,
                term: 'fragment',
              }),
              point([latest.column + 0.5, latest.storedDepth], {
                tone: 'accent',
                hollow: !latest.passed,
                radius: 6,
                term: 'fragment',
              }),
            ],
          ],
        ),
    },
  ],
  readouts: ({ latest, held }) => [
    facts('The depth test', [
      row('fragment’s stored depth', latest?.storedDepth ?? null, {
        tone: 'accent',
        term: 'fragment',
      }),
      row('the pixel held', held, { tone: 'z', term: 'buffer' }),
      row(
        'nearer?',
        latest ? (latest.passed ? 'yes: keep' : 'no: drop') : null,
        { highlight: true },
      ),
    ]),
  ],
  quotes: ({ latest, held, pixels }) => ({
    incoming: latest?.storedDepth ?? null,
    held,
    row: pixels.map(({ letter }) => letter ?? '·').join(''),
  }),
  describe: ({ latest, held }) =>
    latest
      ? `One row of pixels, each remembering the nearest depth so far. Pixel ${latest.column} held ${fixed(held ?? 0)}. Triangle ${latest.letter} offers ${fixed(latest.storedDepth)}, which is ${latest.passed ? 'nearer, so it replaces both colour and depth' : 'no nearer, so it is dropped'}.`
      : 'A row of ten empty pixels, with three triangles waiting to be drawn.',
});
