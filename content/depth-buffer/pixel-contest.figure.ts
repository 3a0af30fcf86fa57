import { handle, line, point, text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { scene, SQUARE } from '@/lib/drawing/picture';
import { plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { choice, vector } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { inspectPixel } from '@/lib/inspect/pixel';
import { range } from '@/lib/math/scalar';
import { add, type Vec2 } from '@/lib/math/vector';
import { prepare } from '@/lib/pipeline/render';
import { GARDEN, gardenCamera } from './garden';
import { ORDER_NAMES, sortKeyFor } from './orders';

const CAMERA = gardenCamera([28, 20]);
/** The table keeps this many rows, so that it holds still during a drag. */
const ROWS = 6;

export default defineFigure({
  title:
    'A pixel changes hands each time a nearer fragment arrives, and the nearest keeps it.',
  params: {
    order: choice('Order', 'listed', ORDER_NAMES),
    pixel: vector('Pixel', [252, 222], [0, SQUARE[0] - 1], {
      whole: true,
      tucked: true,
    }),
  },
  presets: {
    far: { order: 'far' },
    near: { order: 'near' },
    sky: { pixel: [340, 70] },
  },
  compute({ order, pixel }) {
    const picture = scene(
      SQUARE,
      { camera: CAMERA, solids: GARDEN, sortKey: sortKeyFor(order) },
      handle('pixel', add(pixel, [0.5, 0.5]), {
        screen: true,
        tap: true,
        term: 'pixel',
        toValue: ([x, y]) => [Math.floor(x), Math.floor(y)],
      }),
    );
    const history = inspectPixel(prepare(picture.shot), pixel);
    const passes = history.attempts.filter(({ passed }) => passed).length;
    const owner = history.winner
      ? GARDEN[history.winner.object].name
      : 'background';
    return { picture, ...history, passes, owner };
  },
  views: [
    { label: 'Pick a pixel', size: SQUARE, draw: ({ picture }) => picture },
    {
      label: 'Stored depth',
      size: SQUARE,
      draw({ attempts, winner }, size) {
        const last = Math.max(attempts.length, ROWS) + 0.5;
        let held = 1;
        const stairs = attempts.flatMap(({ passed, storedDepth }, i): Vec2[] =>
          passed
            ? [
                [i + 1, held],
                [i + 1, (held = storedDepth)],
              ]
            : [],
        );
        return plot(
          size,
          { label: 'fragment', range: [0.3, last], step: last > 11 ? 2 : 1 },
          { label: '', range: [0, 1], step: 0.5 },
          [
            line([[0.3, 1], ...stairs, [last, held]], {
              tone: 'z',
              width: 2,
              term: 'held',
            }),
            attempts.map((attempt, i) =>
              point(
                [i + 1, attempt.storedDepth],
                attempt === winner
                  ? { tone: 'accent', radius: 6, label: 'wins', side: 's' }
                  : { hollow: !attempt.passed },
              ),
            ),
            !winner &&
              text([last / 2, 0.7], 'no fragments', {
                tone: 'muted',
                side: 'centre',
              }),
          ],
        );
      },
    },
  ],
  readouts: ({ attempts, winner }) => [
    table(
      'This pixel’s fragments',
      ['', 'stored', 'test'],
      range(Math.max(attempts.length, ROWS)).map((i) => {
        const attempt = attempts.at(i);
        if (!attempt) return row(`${i + 1}`, ['', '', ''], { quiet: true });
        const { object, surface, storedDepth, passed } = attempt;
        return row(
          `${i + 1} ${GARDEN[object].name}`,
          [{ swatch: surface }, storedDepth, passed ? 'kept' : 'dropped'],
          { highlight: attempt === winner, quiet: !passed },
        );
      }),
      3,
    ),
  ],
  quotes: ({ attempts, passes, owner, storedDepth }) => ({
    fragments: attempts.length,
    passes,
    owner,
    stored: storedDepth,
  }),
  describe: ({ pixel, attempts, passes, owner, storedDepth }) =>
    `Pixel ${pixel.join(', ')} receives ${attempts.length} fragments. The depth that it holds steps down for each of the ${passes} that are the nearest so far, and never rises. It ends up showing the ${owner}, at stored depth ${fixed(storedDepth, 3)}.`,
});
