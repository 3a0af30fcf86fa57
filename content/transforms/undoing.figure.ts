import { arrow, point, styled, text } from '@/lib/drawing/marks';
import { flat } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { playable, slider } from '@/lib/figure/params';
import { matrix, warning } from '@/lib/figure/readouts';
import { apply, inverse, mixMatrices, multiply } from '@/lib/math/matrix';
import { distance, mix } from '@/lib/math/vector';
import { F_TIP, ghostF, letterF } from '../scenes/letter-f';
import {
  basisArrows,
  basisHandles,
  basisParams,
  bentGrid,
  matrixOf,
} from './basis';

export default defineFigure({
  title:
    'The inverse takes every point back, unless the matrix has squashed points together.',
  params: {
    undo: playable(
      slider('Apply the inverse', 0, [0, 100], { unit: '%' }),
      1.5,
    ),
    ...basisParams([2, 0.5], [1, 1]),
  },
  presets: {
    undone: { undo: 100 },
    turn: { first: [0.8, 0.6], second: [-0.6, 0.8] },
    flat: { first: [2, 1], second: [1, 0.5] },
  },
  compute(values) {
    const m = matrixOf(values);
    const back = inverse(m);
    return {
      m,
      back,
      shown: back ? mixMatrices(m, multiply(back, m), values.undo / 100) : m,
    };
  },
  views: [
    {
      draw: ({ m, back, shown }, size) =>
        flat(size, { centre: [1.2, 1.1], height: 4.4 }, [
          bentGrid(shown),
          ghostF(),
          letterF((corner) => apply(shown, corner)),
          styled({ dash: true, width: 1, opacity: 0.6 }, basisArrows(m)),
          basisArrows(shown),
          back &&
            distance(apply(shown, F_TIP), F_TIP) > 0.1 && [
              arrow(apply(shown, F_TIP), F_TIP, {
                tone: 'accent',
                dash: true,
                width: 1.5,
              }),
              text(mix(apply(shown, F_TIP), F_TIP, 0.6), 'inverse', {
                tone: 'accent',
                side: 'n',
              }),
            ],
          point(apply(shown, F_TIP), { tone: 'accent' }),
          basisHandles(m),
        ]),
    },
  ],
  readouts: ({ m, back }) => [
    matrix('M', m, { label: 'The matrix M', axisColumns: true }),
    back
      ? matrix('inverse', back, { label: 'Its inverse' })
      : warning(
          'The determinant is 0, so there is no inverse. Many points now share each place on this line, and nothing can tell them apart again.',
        ),
    back && matrix('product', multiply(back, m), { label: 'Their product' }),
  ],
  describe: ({ back, undo }) =>
    back
      ? `A matrix has distorted an F, and its inverse leads every corner back. ${undo < 100 ? `They are ${Math.round(undo)}% of the way home.` : 'They are all home, so the two matrices together make the identity.'}`
      : 'An F squashed into a line. Different corners now share a place, so nothing can send them back.',
});
