import { rectangle } from '@/lib/drawing/guides';
import { line, point, polygon } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { stepper } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import {
  edgeFunction,
  oppositeEdges,
  rowCrossings,
} from '@/lib/pipeline/coverage';
import { centres, GRID, pixelPaper, squares } from './grid';
import { COVERED, coveredPixels, outline, TRIANGLE } from './triangle';

const PIXELS = coveredPixels(TRIANGLE);
const ROWS = [...new Set(PIXELS.map(([, y]) => y))];

/** Along the line at `height`, the ramp of whichever edge reaches zero at x. */
function rampThrough(x: number, height: number) {
  const [ramp] = oppositeEdges(TRIANGLE)
    .map(([from, to]) => {
      const at = (along: number) => edgeFunction(from, to, [along, height]);
      return { start: at(0), gain: at(1) - at(0), miss: Math.abs(at(x)) };
    })
    .sort((a, b) => a.miss - b.miss);
  return ramp;
}

export default defineFigure({
  title: 'In each row, fill from where the triangle begins to where it ends.',
  params: {
    step: stepper(
      'Span',
      5,
      ROWS.map((y) => `row ${y}`),
      { seconds: 0.7 },
    ),
  },
  presets: { start: { step: 0 }, finished: { step: ROWS.length - 1 } },
  compute({ step }) {
    const top = ROWS[step];
    const columns = PIXELS.filter(([, y]) => y === top).map(([x]) => x);
    const height = top + 0.5;
    const crossings = rowCrossings(TRIANGLE, height);
    return {
      top,
      height,
      crossings,
      ramps: crossings.map((x) => rampThrough(x, height)),
      first: columns[0],
      last: columns[columns.length - 1],
      filled: PIXELS.filter(([, y]) => y <= top),
    };
  },
  views: [
    {
      draw: ({ top, height, crossings, first, last, filled }, size) =>
        pixelPaper(size, GRID, squares(filled, COVERED), [
          centres(GRID, filled),
          line(
            [
              [0, height],
              [GRID[0], height],
            ],
            { tone: 'other', dash: true, term: 'crossings' },
          ),
          outline(TRIANGLE),
          polygon(rectangle([first, top], [last + 1, top + 1]), {
            tone: 'accent',
            width: 2.5,
            term: 'span',
          }),
          crossings.map((x, i) =>
            point([x, height], {
              tone: 'other',
              label: short(x),
              side: i ? 'ne' : 'nw',
              term: 'crossings',
            }),
          ),
        ]),
    },
  ],
  readouts: ({ height, ramps, crossings, first, last, filled }) => [
    table(
      `Along y = ${short(height)}`,
      ['left edge', 'right edge'],
      [
        row(
          'E at x = 0',
          ramps.map(({ start }) => start),
          { term: 'ramps' },
        ),
        row(
          'a step adds',
          ramps.map(({ gain }) => gain),
          { term: 'ramps' },
        ),
        row('zero at x =', crossings, { tone: 'other', term: 'crossings' }),
        row('centres', [first + 0.5, last + 0.5]),
        row('columns', [first, last], { digits: 0, highlight: true }),
      ],
    ),
    facts('So far', [row('pixels filled', filled.length)], 0),
  ],
  quotes: ({ top, crossings: [enters, leaves], first, last, filled }) => ({
    row: top,
    enters,
    leaves,
    first,
    last,
    filled: filled.length,
    spans: ROWS.length,
  }),
  describe: ({ top, first, last, crossings }) =>
    `A triangle filled a row at a time. Its edges cross row ${top} at ${short(crossings[0])} and ${short(crossings[1])}, so every centre between them, from column ${first} to column ${last}, is filled without being tested.`,
});
