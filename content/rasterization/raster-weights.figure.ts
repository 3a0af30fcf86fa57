import { handle, polygon, text } from '@/lib/drawing/marks';
import { fixed, tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { note, row, table } from '@/lib/figure/readouts';
import { mean, mix, scale, type Vec2 } from '@/lib/math/vector';
import {
  edgeFunction,
  edgeValues,
  oppositeEdges,
  screenWeights,
} from '@/lib/pipeline/coverage';
import { PAINT } from '../scenes/paints';
import { GRID, pixelPaper } from './grid';
import { CORNER_NAMES, outline, TRIANGLE } from './triangle';

const PAINTS = [PAINT.rose, PAINT.straw, PAINT.teal];
const AREA = edgeFunction(...TRIANGLE) / 2;

export default defineFigure({
  title: 'A corner’s weight is the share of the area that lies opposite it.',
  params: {
    p: vector(
      'P',
      [6.5, 5.8],
      GRID.map((count): Vec2 => [0, count]),
      { tucked: true },
    ),
  },
  presets: {
    corner: { p: TRIANGLE[0] },
    edge: { p: mix(TRIANGLE[1], TRIANGLE[2], 0.5) },
    middle: { p: mean(TRIANGLE) },
    outside: { p: [13.5, 3] },
  },
  compute: ({ p }) => ({
    areas: scale(edgeValues(TRIANGLE, p), 0.5),
    weights: screenWeights(TRIANGLE, p),
  }),
  views: [
    {
      draw({ p, weights }, size) {
        const parts = oppositeEdges(TRIANGLE).map((edge) => [...edge, p]);
        return pixelPaper(
          size,
          GRID,
          parts.map(
            (part, i) =>
              weights[i] > 0 &&
              polygon(part, { width: 0, fill: PAINTS[i], term: 'parts' }),
          ),
          [
            parts.map((part, i) =>
              polygon(part, {
                width: weights[i] < 0 ? 2 : 1,
                dash: weights[i] < 0,
                ...(weights[i] < 0 && { fill: 'stage', fillOpacity: 0.8 }),
                term: 'parts',
              }),
            ),
            parts.map(
              (part, i) =>
                Math.abs(weights[i]) > 0.12 &&
                text(mean(part), `${CORNER_NAMES[i]}: ${fixed(weights[i])}`, {
                  side: 'centre',
                  term: 'parts',
                }),
            ),
            outline(TRIANGLE, PAINTS),
            handle('p', p, { label: 'P', tap: true, term: 'p' }),
          ],
        );
      },
    },
  ],
  readouts: ({ areas, weights }) => [
    table(
      'The part opposite each corner',
      ['', 'area', 'weight'],
      [
        ...CORNER_NAMES.map((name, i) =>
          row(name, [{ swatch: PAINTS[i] }, areas[i], weights[i]]),
        ),
        row('together', ['', AREA, weights[0] + weights[1] + weights[2]], {
          highlight: true,
        }),
      ],
    ),
    weights.some((weight) => weight < 0) &&
      note(
        'P is outside. A dashed part runs clockwise, and counts as negative.',
      ),
  ],
  quotes: ({ weights }) => ({ weights }),
  describe: ({ p, weights }) =>
    `The point ${tuple(p)} cuts a triangle into three parts. Each corner’s weight is the share opposite it, which grows as the point comes nearer. For A, B and C they are ${tuple(weights)}, and add up to 1.`,
});
