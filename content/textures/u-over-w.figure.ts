import { line, point, text } from '@/lib/drawing/marks';
import { equalsSign, short } from '@/lib/drawing/number-text';
import { curve, plot } from '@/lib/drawing/plot';
import { defineFigure } from '@/lib/figure/define';
import { row, table, working } from '@/lib/figure/readouts';
import { perspectiveBlend } from '@/lib/math/perspective-blend';
import { EDGE_PARAMS, farEnd, NEAR_END } from './receding-edge';

const CURVES = [
  { name: 'oneOverW', label: '1/w', tone: 'ink', labelAt: 0.15, side: 'ne' },
  { name: 'uOverW', label: 'u/w', tone: 'other', labelAt: 0.85, side: 'se' },
  { name: 'u', label: 'u', tone: 'accent', labelAt: 0.9, side: 'se' },
] as const;

export default defineFigure({
  title: 'Divide one straight line by another, and out comes the curve.',
  params: EDGE_PARAMS,
  presets: { upright: { far: 1 } },
  compute({ share, far }) {
    const at = (s: number) => perspectiveBlend(NEAR_END, farEnd(far), s);
    return { at, here: at(share) };
  },
  views: [
    {
      draw: ({ at, here, share }, size) =>
        plot(
          size,
          { label: 'way across the screen', range: [0, 1], step: 0.25 },
          { label: '', range: [0, 1], step: 0.25 },
          [
            line(
              [
                [share, 0],
                [share, 1],
              ],
              { tone: 'muted', dash: true, width: 1 },
            ),
            line(
              [
                [0, 0],
                [1, 1],
              ],
              { tone: 'wrong', dash: true, width: 1.25 },
            ),
            text([0.8, 0.8], 'affine', { tone: 'wrong', side: 'nw' }),
            CURVES.map(({ name, label, tone, labelAt, side }) => [
              curve([0, 1], (s) => at(s)[name], { tone, term: name }),
              text([labelAt, at(labelAt)[name]], label, {
                tone,
                side,
                term: name,
              }),
              point([share, here[name]], { tone, term: name }),
            ]),
          ],
        ),
    },
  ],
  readouts: ({ at, here }) => [
    table(
      'Along the edge',
      ['near end', 'here', 'far end'],
      CURVES.map(({ name, label, tone }) =>
        row(label, [at(0)[name], here[name], at(1)[name]], {
          tone,
          term: name,
        }),
      ),
      3,
    ),
    working(
      `u = ${short(here.uOverW, 3)} ÷ ${short(here.oneOverW, 3)} ${equalsSign([here.uOverW, here.oneOverW, here.u], 3)} ${short(here.u, 3)}`,
    ),
  ],
  quotes: ({ here }) => here,
  describe: ({ share, here }) =>
    `A graph across the screen. u over w and 1 over w are straight lines, so they can be blended evenly. u itself sags below a straight line whenever the far end is deeper. At ${share}, dividing ${short(here.uOverW, 3)} by ${short(here.oneOverW, 3)} gives u = ${short(here.u)}.`,
});
