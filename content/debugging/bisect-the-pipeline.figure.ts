import { line, point, text, type Marks } from '@/lib/drawing/marks';
import { flat, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { note, row, table } from '@/lib/figure/readouts';
import { SPACES, type Space } from '@/lib/math/spaces';
import { MISTAKES } from '@/lib/mistakes/catalogue';
import { agree, firstDifference } from '@/lib/mistakes/trace';
import { ROOF_CORNER } from '../scenes/house';
import {
  cellsOf,
  compare,
  MISTAKEN,
  pictureOf,
  vertexMark,
  spaceName,
  XYZW,
} from './gallery';
import { ghostOf } from './ghost';
import { turned, yard } from './yard';

const SETUP = yard(
  { translate: [0.6, 0, -0.3], rotate: turned(-65), scale: [0.8, 0.8, 0.8] },
  { eye: [0.7, 1.6, 5.7], raster: {} },
);

const SECRETS = {
  a: 'eye-not-rotated',
  b: 'reverse-order',
  c: 'y-not-flipped',
} as const;

/** The step that leads into each space after the first. */
const STEPS = [
  'model matrix',
  'view matrix',
  'projection',
  'divide',
  'viewport',
];

/** The rows that halving prints on its way to each one. */
const ROUTES = {
  world: ['clip', 'world'],
  view: ['clip', 'world', 'view'],
  clip: ['clip'],
  ndc: ['clip', 'ndc'],
  screen: ['clip', 'ndc', 'screen'],
} as const;

interface Printed {
  readonly space: Space;
  readonly agrees: boolean;
}

/** A step is cleared by a later row that agrees, and can wait if an earlier one differs. */
function isSuspect(step: number, printed: readonly Printed[]): boolean {
  return printed.every(
    ({ space, agrees }) => step < SPACES.indexOf(space) !== agrees,
  );
}

/** The spaces as stops down a line, with the steps between them. */
function ladder(printed: readonly Printed[]): Marks {
  const steps = STEPS.map((step, i): Marks => {
    const suspect = isSuspect(i, printed);
    const style = suspect
      ? ({ tone: 'wrong', term: 'suspects' } as const)
      : ({ tone: 'faint' } as const);
    return [
      line(
        [
          [0, i],
          [0, i + 1],
        ],
        { ...style, width: suspect ? 7 : 2 },
      ),
      text([1.8, i + 0.5], step, {
        ...style,
        side: 'centre',
        small: !suspect,
      }),
    ];
  });
  const stops = SPACES.map((space, i): Marks => {
    const seen = printed.find((one) => one.space === space);
    const tone = seen ? 'ink' : 'faint';
    return [
      point([0, i], { tone, radius: seen ? 8.5 : 4 }),
      seen && [
        point([0, i], { tone: 'stage', radius: 7 }),
        text([0, i], seen.agrees ? '=' : '≠', { side: 'centre' }),
      ],
      text([-1.35, i], spaceName(space), {
        tone,
        side: 'centre',
        small: !seen,
      }),
    ];
  });
  return [steps, stops];
}

export default defineFigure({
  title:
    'Each printed row rules out the steps on one side of it, until one suspect is left.',
  params: {
    program: choice('Program', 'a', { a: 'A', b: 'B', c: 'C' }),
    print: choice('Print', 'clip', {
      world: 'world',
      view: 'view',
      clip: 'clip',
      ndc: 'NDC',
      screen: 'screen',
    }),
  },
  presets: {
    'a-world': { print: 'world' },
    'a-view': { print: 'view' },
    b: { program: 'b' },
    c: { program: 'c' },
  },
  compute({ program, print }) {
    const comparison = compare(SETUP, [SECRETS[program]], ROOF_CORNER);
    const { found, expected } = comparison;
    const printed = ROUTES[print].map((space) => ({
      space,
      agrees: agree(found[space], expected[space]),
    }));
    return {
      ...comparison,
      printed,
      suspects: STEPS.filter((_, i) => isSuspect(i, printed)),
      agrees: agree(found[print], expected[print]),
      caught: firstDifference(found, expected) === print,
    };
  },
  views: [
    {
      ...MISTAKEN,
      draw: ({ wrong, right, found }) =>
        pictureOf(wrong, vertexMark(found), ghostOf(right)),
    },
    {
      label: 'The suspects',
      size: SQUARE,
      draw: ({ printed }, size) =>
        flat(
          size,
          {
            centre: [0.66, 2.05],
            width: 6,
            height: 7,
            yDown: true,
            paper: 'none',
          },
          ladder(printed),
        ),
    },
  ],
  readouts: ({ program, print, found, expected, agrees, caught }) => [
    table(`The roof corner in ${spaceName(print)} space`, XYZW, [
      row('found', cellsOf(found[print]), {
        tone: agrees ? undefined : 'wrong',
      }),
      row('expected', cellsOf(expected[print])),
    ]),
    note(
      caught
        ? `Caught: ${MISTAKES[SECRETS[program]].name}.`
        : agrees
          ? 'They agree. Print a later row.'
          : 'They differ. Print an earlier row.',
    ),
  ],
  quotes: ({ print, found, expected, suspects }) => ({
    found: found[print],
    expected: expected[print],
    suspects: suspects.length,
  }),
  describe: ({ program, printed, suspects }) =>
    `Program ${program.toUpperCase()} draws the house in the wrong place. Its roof corner is ${printed.map(({ space, agrees }) => `${agrees ? 'right' : 'wrong'} in ${spaceName(space)} space`).join(', and ')}. The mistake lies after every right row and before every wrong one, which leaves: ${suspects.join(', ')}.`,
});
