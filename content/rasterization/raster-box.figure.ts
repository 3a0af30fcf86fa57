import { rectangle } from '@/lib/drawing/guides';
import { point, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { add } from '@/lib/math/vector';
import {
  covers,
  edgeValues,
  pixelCentre,
  pixelsInBox,
} from '@/lib/pipeline/coverage';
import { centres, GRID, pickedSquare, pixelPaper, squares } from './grid';
import { COVERED, edgeTable, outline, TRIANGLE } from './triangle';

const BOX = pixelsInBox(TRIANGLE);
const LAST = BOX.length - 1;

export default defineFigure({
  title: 'Only the pixels in the bounding box need to be asked.',
  params: { step: stepper('Step', 58, LAST, { seconds: 0.12 }) },
  presets: { start: { step: 0 }, finished: { step: LAST } },
  compute({ step }) {
    const tested = BOX.slice(0, step + 1);
    return {
      tested,
      filled: tested.filter((pixel) => covers(TRIANGLE, pixel)),
      centre: pixelCentre(BOX[step]),
    };
  },
  views: [
    {
      draw: ({ step, tested, filled, centre }, size) =>
        pixelPaper(
          size,
          GRID,
          [
            squares(tested, {
              fill: 'muted',
              fillOpacity: 0.2,
              term: 'tested',
            }),
            squares(filled, COVERED),
          ],
          [
            centres(GRID, filled),
            polygon(rectangle(BOX[0], add(BOX[LAST], [1, 1])), {
              tone: 'other',
              dash: true,
              term: 'box',
            }),
            outline(TRIANGLE),
            pickedSquare(BOX[step]),
            point(centre, { tone: 'accent', term: 'pixel' }),
          ],
        ),
    },
  ],
  readouts: ({ tested, filled, centre }) => [
    edgeTable(`At the centre ${tuple(centre)}`, edgeValues(TRIANGLE, centre)),
    facts(
      'So far',
      [
        row('pixels tested', tested.length),
        row('pixels filled', filled.length, { term: 'covered' }),
      ],
      0,
    ),
  ],
  quotes: ({ tested, filled }) => ({
    tested: tested.length,
    filled: filled.length,
  }),
  describe: ({ tested, filled }) =>
    `A triangle in its bounding box, whose pixels are tested in reading order. Of ${tested.length} so far, ${filled.length} were inside and have been filled. The other tests were wasted, but nothing outside the box is asked at all.`,
});
