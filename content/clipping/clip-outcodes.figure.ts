import { rectangle } from '@/lib/drawing/guides';
import { handle, line, lines, polygon, text } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { facts, note, row, table } from '@/lib/figure/readouts';
import { spread } from '@/lib/math/scalar';
import { xyz } from '@/lib/math/transform';
import { add, polar, type Vec2, type Vec4 } from '@/lib/math/vector';
import { clipSegment, outcode, PLANES } from '@/lib/pipeline/clip';

/** The four side planes, highest bit first, as a binary number is written. */
const SIDES = [3, 2, 1, 0];
const bits = (code: number) => SIDES.map((plane) => (code >> plane) & 1);
const inClip = ([x, y]: Vec2): Vec4 => [x, y, 0, 1];

const end = (label: string, initial: Vec2) =>
  vector(
    label,
    initial,
    [
      [-2.3, 2.3],
      [-1.9, 1.9],
    ],
    { step: 0.05, tucked: true },
  );

const codeOf = (at: Vec2) => outcode(...inClip(at));

const REGIONS = [-2.4, 0, 2.4].flatMap((x) =>
  [-1.8, 0, 1.8].map((y) =>
    text([x, y], bits(codeOf([x, y])).join(''), {
      tone: 'muted',
      side: 'centre',
      term: 'codes',
    }),
  ),
);

/** All that lies outside each side plane, and where its name goes. */
const OUTSIDES = [
  { area: rectangle([-4, -4], [-1, 4]), at: [-1, -1.95], side: 'w' },
  { area: rectangle([1, -4], [4, 4]), at: [1, -1.95], side: 'e' },
  { area: rectangle([-4, -4], [4, -1]), at: [2.75, -1], side: 'sw' },
  { area: rectangle([-4, 1], [4, 4]), at: [2.75, 1], side: 'nw' },
] as const;

/** A house with a shed, a path, a fir and the sun. */
const DRAWING: Vec2[][] = [
  [
    [-0.55, -0.75],
    [0.65, -0.75],
    [0.65, 0.2],
    [0.05, 0.7],
    [-0.55, 0.2],
    [-0.55, -0.75],
  ],
  [
    [-0.7, -1.5],
    [-0.35, -0.75],
    [-0.35, -0.3],
    [-0.05, -0.3],
    [-0.05, -0.75],
    [-0.1, -1.5],
  ],
  [
    [0.65, 0.05],
    [1.3, -0.2],
    [1.3, -0.75],
    [0.65, -0.75],
  ],
  [
    [1.75, -0.75],
    [1.75, -0.5],
    [1.45, -0.5],
    [1.75, 0.65],
    [2.05, -0.5],
    [1.75, -0.5],
  ],
  spread(0, 2 * Math.PI, 9).map((turn) => add([1.55, 1.5], polar(turn, 0.26))),
];
const EDGES = DRAWING.flatMap((run) =>
  run.slice(1).map((to, i) => [run[i], to]),
);

const FATES = {
  kept: { tone: 'ink', width: 1.5 },
  dropped: { tone: 'faint', width: 1.5 },
  doubtful: { tone: 'other', width: 2.5 },
} as const;

function fateOf(first: number, second: number): keyof typeof FATES {
  if (first & second) return 'dropped';
  return first | second ? 'doubtful' : 'kept';
}

const SORTED = Object.entries(FATES).map(([name, style]) => ({
  name,
  style,
  edges: EDGES.filter(
    ([from, to]) => fateOf(codeOf(from), codeOf(to)) === name,
  ),
}));

function verdictOn(first: number, second: number, isSeen: boolean): string {
  return {
    dropped: 'AND is not 0: drop it, with no cutting.',
    kept: 'OR is 0: keep it, with no cutting.',
    doubtful: `The codes cannot decide. Cutting leaves ${isSeen ? 'a part' : 'nothing'}.`,
  }[fateOf(first, second)];
}

function whereIs(code: number): string {
  const beyond = PLANES.filter((_, plane) => code & (1 << plane));
  return code ? `outside ${beyond.join(' and ')}` : 'in the picture';
}

export default defineFigure({
  title: 'Two outcodes settle most edges without any cutting.',
  params: { a: end('A', [-1.8, -0.7]), b: end('B', [0.7, 1.5]) },
  presets: {
    within: { a: [-0.7, -0.6], b: [0.6, 0.7] },
    above: { a: [-1.5, 1.2], b: [0.8, 1.4] },
    corner: { a: [-2, 0.5], b: [-0.6, 1.7] },
  },
  compute({ a, b }) {
    const [first, second] = [a, b].map(codeOf);
    const kept = clipSegment(inClip(a), inClip(b));
    return { first, second, kept, verdict: verdictOn(first, second, !!kept) };
  },
  views: [
    {
      size: [600, 440],
      draw: ({ a, b, first, second, kept }, size) =>
        flat(size, { height: 4.2, paper: 'none' }, [
          OUTSIDES.map(({ area, at, side }, plane) => {
            const isShared = (first & second & (1 << plane)) !== 0;
            return [
              polygon(area, {
                tone: 'z',
                width: 1.25,
                fill: isShared ? 'wrong' : 'faint',
                fillOpacity: 0.15,
                under: true,
              }),
              text(at, PLANES[plane], { tone: isShared ? 'wrong' : 'z', side }),
            ];
          }),
          polygon(rectangle([-1, -1], [1, 1]), {
            tone: 'z',
            width: 2.5,
            fill: 'paper',
            fillOpacity: 1,
            under: true,
          }),
          SORTED.map(({ name, style, edges }) =>
            lines(edges, { ...style, term: name }),
          ),
          REGIONS,
          line([a, b], { tone: 'accent', dash: true }),
          kept && line(kept.map(xyz), { tone: 'accent', width: 4 }),
          handle('a', a, { label: `A ${bits(first).join('')}`, side: 'n' }),
          handle('b', b, { label: `B ${bits(second).join('')}`, side: 'n' }),
        ]),
    },
  ],
  readouts: ({ first, second, verdict }) => [
    table(
      'Outside which planes?',
      SIDES.map((plane) => PLANES[plane]),
      [
        row('A', bits(first)),
        row('B', bits(second)),
        row('AND', bits(first & second), {
          highlight: (first & second) !== 0,
          term: 'and',
        }),
        row('OR', bits(first | second), {
          highlight: (first & second) === 0,
          term: 'or',
        }),
      ],
      0,
    ),
    facts(
      'The drawing’s edges',
      SORTED.map(({ name, edges }) =>
        row(name, edges.length, {
          term: name,
          tone: name === 'doubtful' ? 'other' : undefined,
        }),
      ),
      0,
    ),
    note(verdict),
  ],
  quotes: ({ first, second, verdict }) => ({
    and: bits(first & second).join(''),
    or: bits(first | second).join(''),
    verdict,
  }),
  describe: ({ first, second, verdict }) =>
    `Four planes divide the paper into nine regions, with the picture in the middle. End A of an edge is ${whereIs(first)}, and end B is ${whereIs(second)}. ${verdict}`,
});
