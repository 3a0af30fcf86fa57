import {
  line,
  lines,
  point,
  polygon,
  text,
  type Marks,
} from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { row, table } from '@/lib/figure/readouts';
import { perspectiveBlend } from '@/lib/math/perspective-blend';
import { pinhole } from '@/lib/math/pinhole';
import { lerp, range, spread } from '@/lib/math/scalar';
import {
  add,
  mix,
  normalize,
  scale,
  subtract,
  type Vec2,
} from '@/lib/math/vector';
import { PAINT } from '../scenes/paints';
import { EDGE_PARAMS, farEnd, NEAR_END } from './receding-edge';

const STRIPES = 8;
const THICKNESS = 0.09;
const SCREEN = 0.8;
/** The heights of the two ends, for each unit of their depth. */
const [LOW, HIGH] = [-0.9, 0.33];
const EYE: Vec2 = [0, 0];

/** Places are a depth and a height. */
const onScreen = ([depth, y]: Vec2): Vec2 => [
  SCREEN,
  pinhole([0, y, -depth], SCREEN)[1],
];

/** Bands behind a straight line, with square ends so that each starts exactly at its join. */
function striped(joins: Vec2[], term: string): Marks {
  const [dx, dy] = normalize(subtract(joins[1], joins[0]));
  const back = (join: Vec2) => add(join, scale([dy, -dx], THICKNESS));
  const band = (from: Vec2, to: Vec2) => [from, to, back(to), back(from)];
  return [
    range(STRIPES).map((i) =>
      polygon(band(joins[i], joins[i + 1]), {
        width: 0,
        fill: i % 2 ? PAINT.plaster : PAINT.slate,
        term,
      }),
    ),
    polygon(band(joins[0], joins[STRIPES]), { tone: 'muted', width: 1, term }),
  ];
}

export default defineFigure({
  title: 'Halfway across the screen is not halfway along the board.',
  params: EDGE_PARAMS,
  presets: { upright: { far: 1 }, middle: { share: 0.75 } },
  compute: ({ share, far }) => ({
    seen: perspectiveBlend(NEAR_END, farEnd(far), share),
    guessedDepth: lerp(NEAR_END.w, far, share),
  }),
  views: [
    {
      draw({ share, far, seen }, size) {
        const along = (u: number): Vec2 =>
          mix([NEAR_END.w, LOW * NEAR_END.w], [far, HIGH * far], u);
        const joins = spread(0, 1, STRIPES + 1).map(along);
        const hit = along(seen.u);
        return flat(
          size,
          { centre: [1.8, -0.03], height: 2.84, paper: 'none' },
          [
            [1, 2, 3].map((depth) => [
              line(
                [
                  [depth, -1.14],
                  [depth, 1.5],
                ],
                { tone: 'grid', width: 1, under: true },
              ),
              text([depth, -1.14], `depth ${depth}`, {
                small: true,
                tone: 'muted',
                side: 's',
              }),
            ]),
            lines(
              joins.map((join) => [EYE, join]),
              { tone: 'faint', width: 1, under: true },
            ),
            text(add(onScreen(along(1)), [0, 0.04]), 'screen', {
              tone: 'muted',
              side: 'nw',
            }),
            striped(joins, 'board'),
            striped(joins.map(onScreen), 'screen'),
            text(along(0), 'u = 0', { side: 'sw' }),
            text(along(1), 'u = 1', { side: 'n' }),
            point(along(share), {
              tone: 'wrong',
              hollow: true,
              radius: 6,
              label: 'affine',
              side: 'se',
              term: 'affine',
            }),
            line([EYE, hit], { tone: 'accent', width: 2, term: 'seen' }),
            point(onScreen(hit), { tone: 'accent', term: 'seen' }),
            point(hit, {
              tone: 'accent',
              radius: 6,
              label: 'seen',
              side: 'se',
              term: 'seen',
            }),
            point(EYE, { label: 'eye', side: 'n' }),
          ],
        );
      },
    },
  ],
  readouts: ({ share, seen, guessedDepth }) => [
    table(
      'At this pixel',
      ['u', 'depth'],
      [
        row('seen', [seen.u, seen.w], { tone: 'accent', term: 'seen' }),
        row('affine', [share, guessedDepth], { tone: 'wrong', term: 'affine' }),
      ],
    ),
  ],
  quotes: ({ share, seen }) => ({ u: seen.u, depth: seen.w, affine: share }),
  describe: ({ share, far, seen }) =>
    `A board of equal stripes runs from depth 1 to depth ${far}, seen from the side. On the screen ${far > 1 ? 'its near stripes are wide and its far ones crowded' : 'they are equal too'}. The pixel ${share} of the way across sees u = ${short(seen.u)}, and affine blending reads ${share}.`,
});
