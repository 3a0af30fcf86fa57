import {
  handle,
  line,
  point,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { equals, operand, short } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { vector } from '@/lib/figure/params';
import { note, row, table, working } from '@/lib/figure/readouts';
import { mix, type Vec2, type Vec3 } from '@/lib/math/vector';
import { cutFraction } from '@/lib/pipeline/clip';
import { eyeMark } from '../projection/eye';
import { planeEdgeOn } from './plane';

const NEAR = 1;
/** Both ends lie this far to the right, which a side view cannot show. */
const X = 0.5;

const end = (label: string, initial: Vec2) =>
  vector(
    label,
    initial,
    [
      [-2.4, 4.4],
      [-1.8, 1.8],
    ],
    { names: ['depth', 'y'], step: 0.05, tucked: true },
  );
const inView = ([depth, y]: Vec2): Vec3 => [X, y, -depth];

/** An end's distance from the plane, and the triangle that it makes with the cut. */
function measure(at: Vec2, distance: number, cut: Vec2 | null): Marks {
  const foot: Vec2 = [NEAR, at[1]];
  return [
    cut &&
      polygon([at, foot, cut], {
        width: 0,
        fill: 'other',
        fillOpacity: 0.14,
        term: 'triangles',
      }),
    line([foot, at], {
      tone: 'other',
      label: (distance > 0 ? '+' : '') + short(distance),
      side: cut && at[1] < cut[1] ? 's' : 'n',
      term: 'distances',
    }),
  ];
}

export default defineFigure({
  title: 'The two ends’ signed distances say how far along the edge to cut.',
  params: { a: end('A', [4, 1.5]), b: end('B', [-1, -1.5]) },
  presets: {
    level: { a: [3, 0.25], b: [-2, 0.25] },
    ahead: { a: [4, 1.5], b: [2, -1.5] },
    behind: { a: [0.2, 1.5], b: [-1.5, -1.5] },
  },
  compute({ a, b }) {
    const [start, finish] = [a[0] - NEAR, b[0] - NEAR];
    const t = start < 0 !== finish < 0 ? cutFraction(start, finish) : null;
    return { start, finish, t, cut: t === null ? null : mix(a, b, t) };
  },
  views: [
    {
      label: 'From the side',
      draw({ a, b, start, finish, cut }, size) {
        const kept = [start < 0 ? cut : a, finish < 0 ? cut : b].filter(
          (at) => at !== null,
        );
        return flat(size, { centre: [1, 0], height: 5, paper: 'grid' }, [
          planeEdgeOn(NEAR),
          text([NEAR, -2.2], 'near plane', {
            tone: 'z',
            side: 'e',
            term: 'plane',
          }),
          measure(a, start, cut),
          measure(b, finish, cut),
          line([a, b], { tone: 'muted', dash: true }),
          line(kept, { width: 3.5 }),
          eyeMark([0, 0]),
          cut &&
            point(cut, {
              tone: 'accent',
              label: 'cut',
              side: 'se',
              term: 'cut',
            }),
          handle('a', a, { tone: 'ink', label: 'A', side: 'e' }),
          handle('b', b, { tone: 'ink', label: 'B', side: 'w' }),
        ]);
      },
    },
  ],
  readouts: ({ a, b, start, finish, t, cut }) => [
    table(
      'In view space',
      ['x', 'y', 'z', 'distance'],
      [
        row('A', [...inView(a), start]),
        row('cut', cut ? [...inView(cut), 0] : [null, null, null, null], {
          highlight: true,
          term: 'cut',
        }),
        row('B', [...inView(b), finish]),
      ],
    ),
    t === null
      ? note(
          start < 0
            ? 'Both are outside: drop it.'
            : 'Both are inside: keep it all.',
        )
      : working(
          `t = ${short(start)} ÷ (${short(start)} − ${operand(finish)}) ${equals(t)}`,
        ),
  ],
  quotes: ({ a, b, start, finish, t, cut }) => ({
    a: inView(a),
    b: inView(b),
    start,
    finish,
    t,
    cut: cut && inView(cut),
  }),
  describe: ({ start, finish, t }) =>
    `An edge whose ends have signed distances of ${short(start)} and ${short(finish)} from the near plane. ${t !== null ? `The signs differ, so it crosses, and two similar triangles put the cut ${short(t)} of the way from A to B.` : start < 0 ? 'Both are outside, so it is dropped.' : 'Both are inside, so it is kept whole.'}`,
});
