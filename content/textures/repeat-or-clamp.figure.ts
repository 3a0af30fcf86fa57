import { rectangle } from '@/lib/drawing/guides';
import { arrow, handle, point, polygon, text } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { nearestCentre, readTexture } from '@/lib/inspect/texel';
import { distance, type Vec2 } from '@/lib/math/vector';
import { POSTCARD } from '../scenes/postcard';
import { headOn, sheetOf, uvParam } from './sheet';

const [LOW, HIGH]: Vec2[] = [
  [-1, -0.4],
  [2, 1.4],
];
const TICK = { small: true, tone: 'muted' } as const;

export default defineFigure({
  title:
    'Beyond 0 and 1, an image either starts again or holds its last colour.',
  params: {
    wrap: choice('Outside the image', 'repeat', {
      repeat: 'Repeat',
      clamp: 'Clamp',
    }),
    place: uvParam(
      'Place',
      [1.2, 0.8],
      [
        [LOW[0], HIGH[0]],
        [LOW[1], HIGH[1]],
      ],
    ),
  },
  presets: { clamped: { wrap: 'clamp' }, negative: { place: [-0.22, 0.49] } },
  compute({ wrap, place }) {
    const texture = { ...POSTCARD, wrap };
    return { texture, read: nearestCentre(texture, place) };
  },
  views: [
    {
      draw: ({ texture, place, read }, size) =>
        headOn(
          size,
          { centre: [0.45, 0.43], height: 2.24 },
          [sheetOf(texture, LOW, HIGH)],
          [
            polygon(rectangle([0, 0], [1, 1]), {
              tone: 'shadow',
              width: 2,
              term: 'image',
            }),
            [-1, 0, 1, 2].map((u) =>
              text([u, LOW[1]], short(u), { ...TICK, side: 's' }),
            ),
            [0, 1].map((v) =>
              text([LOW[0], v], short(v), { ...TICK, side: 'w' }),
            ),
            text([0.5, LOW[1]], 'u', { tone: 'muted', side: 's' }),
            text([LOW[0], 0.5], 'v', { tone: 'muted', side: 'w' }),
            distance(place, read) > 0.1 &&
              arrow(place, read, { tone: 'shadow', term: 'read' }),
            point(read, { tone: 'shadow', radius: 3, term: 'read' }),
            handle('place', place, { tap: true }),
          ],
        ),
    },
  ],
  readouts: ({ texture, place, read }) => [
    table(
      'At the ring',
      ['u', 'v'],
      [
        row('asked for', place, { tone: 'accent' }),
        row('texel read', read, { term: 'read' }),
      ],
    ),
    facts('Read from the image', [
      row('colour', { swatch: readTexture(texture, place) }),
    ]),
  ],
  quotes: ({ place, read }) => ({ asked: place[0], read: read[0] }),
  describe: ({ wrap, place, read }) =>
    `A seaside picture covers 0 to 1 on a larger sheet. Beyond that, ${wrap === 'repeat' ? 'it repeats like tiles, because whole numbers are thrown away' : 'its borders are drawn out in streaks, because each lookup stops at the edge'}. The place ${tuple(place)} takes its colour from ${tuple(read)}.`,
});
