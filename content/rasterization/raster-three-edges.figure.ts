import { arrow, handle, line } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { stepper, vector } from '@/lib/figure/params';
import { facts, row, warning } from '@/lib/figure/readouts';
import { mix, type Vec2 } from '@/lib/math/vector';
import {
  edgeFunction,
  edgeValues,
  pixelCentre,
  type ScreenTriangle,
} from '@/lib/pipeline/coverage';
import {
  centres,
  GRID,
  pickedSquare,
  pixelHandle,
  pixelPaper,
  pixelParam,
  pixelsOf,
  squares,
} from './grid';
import {
  CORNER_NAMES,
  CORNER_SIDES,
  COVERED,
  coveredPixels,
  edgeTable,
  TRIANGLE,
} from './triangle';

const STEPS = ['none', 'AB', 'AB and BC', 'AB, BC and CA'];
const PIXELS = pixelsOf(GRID);

const cornerParam = (i: number) =>
  vector(
    CORNER_NAMES[i],
    TRIANGLE[i],
    GRID.map((count): Vec2 => [0, count]),
    { step: 0.5, tucked: true },
  );

export default defineFigure({
  title: 'A pixel is inside when its centre passes all three edges.',
  params: {
    edges: stepper('Edges', 3, STEPS),
    pixel: pixelParam('Pixel', [4, 2], GRID),
    a: cornerParam(0),
    b: cornerParam(1),
    c: cornerParam(2),
  },
  presets: {
    start: { edges: 0 },
    inside: { pixel: [8, 5] },
    clockwise: { b: TRIANGLE[2], c: TRIANGLE[1], pixel: [8, 5] },
    sliver: { a: [1, 5], b: [14, 5], c: [9, 4.5], pixel: [8, 5] },
  },
  compute({ edges, pixel, a, b, c }) {
    const corners: ScreenTriangle = [a, b, c];
    const used = corners
      .map((from, i) => [from, corners[(i + 1) % 3]])
      .slice(0, edges);
    const area = edgeFunction(a, b, c) / 2;
    // Only the rasteriser can settle ties, and it needs all three edges.
    const left =
      edges === 3 && area >= 0
        ? coveredPixels(corners)
        : PIXELS.filter((one) =>
            used.every(
              ([from, to]) => edgeFunction(from, to, pixelCentre(one)) >= 0,
            ),
          );
    const values = edgeValues(corners, pixelCentre(pixel));
    return { corners, used, area, left, values };
  },
  views: [
    {
      draw: ({ corners, used, left, pixel, values }, size) =>
        pixelPaper(size, GRID, squares(left, COVERED), [
          centres(GRID, left),
          used.map(([from, to], i) => {
            // Each value is listed under the corner opposite its edge.
            const objects = values[(i + 2) % 3] < 0;
            return [
              line([mix(from, to, -40), mix(from, to, 41)], {
                tone: objects ? 'wrong' : 'muted',
                width: 1,
                dash: true,
              }),
              arrow(
                from,
                to,
                objects ? { tone: 'wrong', width: 3.5 } : { width: 1.75 },
              ),
            ];
          }),
          pickedSquare(pixel),
          ['a', 'b', 'c'].map((param, i) =>
            handle(param, corners[i], {
              tone: 'ink',
              label: CORNER_NAMES[i],
              side: CORNER_SIDES[i],
            }),
          ),
          pixelHandle('pixel', pixel, { tap: true, term: 'pixel' }),
        ]),
    },
  ],
  readouts: ({ edges, pixel, values, left, area }) => [
    edgeTable(`At the centre ${tuple(pixelCentre(pixel))}`, values, edges),
    facts('The triangle', [
      row('pixels kept', left.length, { digits: 0, term: 'covered' }),
      row('signed area', area),
    ]),
    area < 0 &&
      warning('The corners run clockwise, so no centre passes all three.'),
    area === 0 && warning('The corners are in line, so nothing is inside.'),
  ],
  quotes: ({ left, area, values }) => ({ count: left.length, area, values }),
  describe: ({ edges, left, values }) =>
    `A triangle on a grid of pixels. Each edge throws out the centres on its right. Edges tested so far: ${STEPS[edges]}, which leaves ${left.length} pixels. The marked pixel is ${Math.min(...values) < 0 ? 'on the right of an edge, so it is outside' : 'on the right of no edge'}.`,
});
