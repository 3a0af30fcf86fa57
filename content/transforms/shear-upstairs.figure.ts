import { rectangle } from '@/lib/drawing/guides';
import { arrow, line, lines, point, polygon } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, vector } from '@/lib/figure/params';
import { product } from '@/lib/figure/readouts';
import { apply } from '@/lib/math/matrix';
import { spread } from '@/lib/math/scalar';
import { translation2d } from '@/lib/math/transform2d';
import type { Vec2, Vec3 } from '@/lib/math/vector';
import { F_OUTLINE, F_TIP, ghostF, letterF } from '../scenes/letter-f';

/** The page lies flat and w points up, drawn twice as long so that the sheets stand apart. */
const drawn = ([x, y, w]: Vec3): Vec3 => [x, 2 * w, -y];

const SHEET = rectangle([-1.5, -1], [3.5, 3]);
const sheet = (w: number) => SHEET.map(([x, y]) => drawn([x, y, w]));

export default defineFigure({
  title:
    'Shear a stack of sheets, and the one at height 1 slides without changing shape.',
  params: {
    move: vector(
      'Move',
      [2, 0.5],
      [
        [-1.5, 2.5],
        [-1, 1],
      ],
      { sliders: true },
    ),
    look: orbit(12, 30),
  },
  compute: ({ move }) => ({ m: translation2d(move) }),
  views: [
    {
      orbit: 'look',
      draw({ m, look }, size) {
        const at = (w: number) => (corner: Vec2) =>
          drawn(apply(m, [...corner, w]));
        const camera = orbitCamera(look, size, {
          target: [1, 0.85, -1],
          radius: 2.65,
        });
        return scene(size, { camera }, [
          polygon(sheet(0), {
            tone: 'faint',
            width: 1,
            fill: 'faint',
            fillOpacity: 0.12,
          }),
          point(sheet(0)[0], {
            tone: 'muted',
            radius: 0,
            label: 'w = 0',
            side: 'sw',
          }),
          arrow([0, 0, 0], drawn([1, 0, 0]), { tone: 'x', label: 'i' }),
          arrow([0, 0, 0], drawn([0, 1, 0]), {
            tone: 'y',
            label: 'j',
            side: 'w',
          }),
          spread(0, 0.75, 4).map((w) =>
            letterF(at(w), { opacity: w === 0 ? 0.8 : 0.3, width: 1 }),
          ),
          lines(
            F_OUTLINE.map((corner) => [at(0)(corner), at(1)(corner)]),
            { tone: 'other', width: 1, opacity: 0.25 },
          ),
          line([[0, 0, 0], drawn([0, 0, 1])], {
            tone: 'muted',
            dash: true,
            width: 1,
          }),
          arrow([0, 0, 0], at(1)([0, 0]), {
            tone: 'accent',
            width: 3,
            term: 'third',
          }),
          polygon(sheet(1), {
            tone: 'muted',
            width: 1,
            fill: 'paper',
            fillOpacity: 0.45,
            term: 'sheet',
          }),
          point(sheet(1)[0], {
            radius: 0,
            label: 'w = 1',
            side: 'sw',
            term: 'sheet',
          }),
          ghostF((corner) => drawn([...corner, 1])),
          letterF(at(1), { fillOpacity: 0.55, term: 'sheet' }),
          point(at(1)([0, 0]), {
            tone: 'accent',
            radius: 3,
            label: 'third column',
            side: 'se',
            term: 'third',
          }),
          point(at(1)(F_TIP), { label: 'corner', side: 'n', radius: 3.5 }),
        ]);
      },
    },
  ],
  readouts: ({ m }) => [
    product('T', m, [...F_TIP, 1], {
      label: 'The corner, with a 1 added',
      highlight: { columns: [2] },
    }),
  ],
  describe: ({ move }) =>
    `A stack of letter Fs leans like a pushed pack of cards. The bottom one, where w is 0, has not moved. The top one, where w is 1, has slid by ${tuple(move)} without changing shape, so on that sheet the shear is a plain move.`,
});
