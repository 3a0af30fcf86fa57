import { line, lines, points, text } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { matrix, row, table } from '@/lib/figure/readouts';
import { apply } from '@/lib/math/matrix';
import { divideByW, perspective } from '@/lib/math/projection';
import { spread } from '@/lib/math/scalar';
import type { Vec2 } from '@/lib/math/vector';
import { CAMERA, lawnSeenBy, LENS, photograph, PICTURE_VIEW } from './garden';

/** The graph runs a little beyond −1 and 1, to leave room for those numbers. */
const FLOOR = -1.2;

export default defineFigure({
  title:
    'The z row sends near to −1 and far to 1. In between, order is kept but spacing is not.',
  params: {
    near: slider('Near', 1.5, [0.1, 4.5], { step: 0.05 }),
    far: slider('Far', LENS.far, [5, 10], { step: 0.05 }),
  },
  presets: { sliced: { near: 4.2, far: 7 }, close: { near: 0.1, far: 7 } },
  compute({ near, far }) {
    const clipFromView = perspective({ ...LENS, near, far });
    const clipAt = (depth: number) => apply(clipFromView, [0, 0, -depth, 1]);
    const zAt = (depth: number) => divideByW(clipAt(depth))?.[2] ?? 0;
    return {
      camera: { ...CAMERA, clipFromView },
      clipAt,
      zAt,
      halfway: (near + far) / 2,
    };
  },
  views: [
    {
      label: 'z ÷ w at each depth',
      size: PICTURE_VIEW.size,
      draw({ near, far, zAt }, size) {
        const rungs = spread(near, far, 11).map((depth): Vec2 => [
          depth,
          zAt(depth),
        ]);
        return plot(
          size,
          { label: 'depth', range: [0, 10], step: 2 },
          { label: '', range: [FLOOR, -FLOOR], step: 1 },
          [
            lines(
              rungs.map(([depth, z]) => [
                [depth, FLOOR],
                [depth, z],
                [0, z],
              ]),
              { tone: 'z', width: 1, opacity: 0.4, term: 'rungs' },
            ),
            curve([near, far], zAt, { tone: 'z', term: 'curve' }),
            line(
              [
                [near, -1],
                [far, 1],
              ],
              { tone: 'muted', dash: true, width: 1 },
            ),
            points(rungs, { tone: 'z', radius: 3, term: 'rungs' }),
            text([near, -1], 'near', { side: 'nw' }),
            text([far, 1], 'far', { side: 'e' }),
          ],
        );
      },
    },
    {
      ...PICTURE_VIEW,
      draw: ({ camera }) => photograph(camera, lawnSeenBy(camera)),
    },
  ],
  readouts: ({ camera, near, far, halfway, clipAt, zAt }) => [
    matrix('clipFromView', camera.clipFromView, {
      highlight: {
        cells: [
          [2, 2],
          [2, 3],
        ],
      },
    }),
    table(
      'Three depths, after the matrix',
      ['z', 'w', 'z ÷ w'],
      Object.entries({ near, halfway, far }).map(([name, depth]) =>
        row(name, [...clipAt(depth).slice(2), zAt(depth)]),
      ),
    ),
  ],
  quotes: ({ near, far, halfway, zAt }) => ({
    ends: [zAt(near), zAt(far)],
    halfway: zAt(halfway),
  }),
  describe: ({ near, far, halfway, zAt }) =>
    `A curve rises from −1 at depth ${near} to 1 at depth ${far}, steeply at first and then levelling off. Halfway along it has already reached ${short(zAt(halfway))}, so depths keep their order, but the far ones are crowded together.`,
});
