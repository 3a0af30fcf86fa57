import { fixed } from '@/lib/drawing/number-text';
import { orbitCamera, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, order } from '@/lib/figure/params';
import { facts } from '@/lib/figure/readouts';
import { checked, painting, wrongRow } from './painting';
import { CYCLE, letterOf, solidOf } from './triangles';

const [A, B, C] = CYCLE.map(solidOf);
const SOLIDS = { a: A, b: B, c: C };
const LETTERS = CYCLE.map(letterOf);

export default defineFigure({
  title: 'A covers B, B covers C and C covers A, so none of them can go first.',
  params: {
    triangles: order('Painting order, first at the top', {
      c: 'Triangle C',
      b: 'Triangle B',
      a: 'Triangle A',
    }),
    look: orbit(0, 0, [-80, 80]),
  },
  presets: {
    'c-last': { triangles: ['b', 'a', 'c'] },
    aslant: { look: [55, 15] },
  },
  compute({ triangles, look }) {
    const staging = {
      camera: orbitCamera(look, SQUARE, {
        target: [0.15, 0.55, 0],
        radius: 2.45,
      }),
      solids: triangles.map((name) => SOLIDS[name]),
    };
    return { staging, ...checked(painting(SQUARE, staging, LETTERS)) };
  },
  views: [
    {
      label: 'Your order',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture }) => picture,
    },
    {
      label: 'Correct',
      size: SQUARE,
      orbit: 'look',
      draw: ({ staging }) =>
        painting(SQUARE, { ...staging, depthTest: true }, LETTERS),
    },
  ],
  readouts: ({ wrong }) => [facts('Your picture', [wrongRow(wrong)])],
  quotes: ({ wrong }) => ({ wrong }),
  describe: ({ triangles, wrong }) =>
    `Three long triangles overlap in a ring: A over B, B over C, and C over A. Painted first, ${triangles[0].toUpperCase()} ends up under both of the others, though it should be over one. ${fixed(wrong, 1)}% of the pixels are wrong.`,
});
