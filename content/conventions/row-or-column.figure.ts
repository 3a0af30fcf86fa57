import { arcPoints } from '@/lib/drawing/guides';
import { handle, line, point } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, toggle } from '@/lib/figure/params';
import { product } from '@/lib/figure/readouts';
import { apply, transpose } from '@/lib/math/matrix';
import { degrees, radians } from '@/lib/math/scalar';
import { rotation2d } from '@/lib/math/transform2d';
import { cross, dot } from '@/lib/math/vector';
import { F_TIP, ghostF, letterF } from '../scenes/letter-f';

export default defineFigure({
  title:
    'A row vector with the transposed matrix does the same sums as a column vector with ours.',
  params: {
    turn: angle('Turn', 50, [-90, 90]),
    forget: toggle('Forget to transpose', false),
  },
  presets: { forgotten: { turn: 50, forget: true } },
  compute({ turn, forget }) {
    const ours = rotation2d(radians(turn));
    // A row vector times any matrix does what its transpose does to a column.
    const theirs = forget ? transpose(ours) : ours;
    return {
      ours,
      theirs,
      byColumn: apply(ours, F_TIP),
      byRow: apply(theirs, F_TIP),
    };
  },
  views: [
    {
      draw({ turn, forget, ours, theirs, byColumn, byRow }, size) {
        const swing = (by: number, tone: 'accent' | 'wrong') =>
          line(arcPoints([0, 0], F_TIP, radians(by)), { tone, dash: true });
        return flat(size, { centre: [0.1, 0.75], height: 3.9 }, [
          ghostF(),
          letterF((corner) => apply(ours, corner)),
          swing(turn, 'accent'),
          forget && [
            letterF((corner) => apply(theirs, corner), {
              tone: 'wrong',
              fill: 'wrong',
              fillOpacity: 0.15,
            }),
            swing(-turn, 'wrong'),
            point(byRow, { tone: 'wrong', label: 'as a row', side: 's' }),
          ],
          handle('turn', byColumn, {
            label: forget ? 'as a column' : 'either way',
            side: 'nw',
            term: 'tip',
            toValue: ([x, y]) =>
              degrees(
                Math.atan2(
                  cross([...F_TIP, 0], [x, y, 0])[2],
                  dot(F_TIP, [x, y]),
                ),
              ),
          }),
        ]);
      },
    },
  ],
  readouts: ({ ours, theirs, forget }) => [
    product('columnForm', ours, F_TIP, {
      label: 'R × column',
      asWritten: true,
      row: 0,
    }),
    product('rowForm', theirs, F_TIP, {
      label: forget ? 'row × R, not transposed' : 'row × Rᵀ',
      rowVector: true,
      row: 0,
    }),
  ],
  quotes: ({ byColumn, byRow }) => ({ byColumn, byRow }),
  describe: ({ turn, forget, byColumn, byRow }) =>
    `A letter F is turned ${short(turn)} degrees, taking its corner to ${tuple(byColumn)}. ${forget ? `As a row times the same matrix, not transposed, it turns the opposite way, to ${tuple(byRow)}.` : 'As a row times the transposed matrix, it lands in the same place, by the very same sums.'}`,
});
