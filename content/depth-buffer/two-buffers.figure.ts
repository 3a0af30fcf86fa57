import { text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { scale } from '@/lib/math/vector';
import { render } from '@/lib/pipeline/render';
import { mergeMeshes, triangleCount } from '@/lib/scene/mesh';
import { depthPicture, disagreement } from './buffers';
import { GARDEN, gardenCamera } from './garden';
import { shuffled, SHUFFLED_ORDER_NAMES, sortKeyFor } from './orders';

const LISTED = mergeMeshes(GARDEN.map(({ mesh }) => mesh));
const SOLIDS = [{ name: 'the garden', mesh: shuffled(LISTED) }];
const TOTAL = triangleCount(LISTED);
const PART = Math.round(TOTAL * 0.45);

const caption = (words: string) =>
  text(scale(SQUARE, 0.5), words, {
    screen: true,
    side: 'centre',
    tone: 'muted',
  });

export default defineFigure({
  title: 'Whatever order the triangles come in, both buffers end up the same.',
  params: {
    drawn: stepper('Triangles', TOTAL, TOTAL, { seconds: 0.02 }),
    order: choice('Order', 'shuffled', SHUFFLED_ORDER_NAMES),
    look: orbit(28, 20),
  },
  presets: {
    start: { drawn: 0 },
    'part-shuffled': { drawn: PART, order: 'shuffled' },
    'part-far': { drawn: PART, order: 'far' },
    'part-near': { drawn: PART, order: 'near' },
    finished: { drawn: TOTAL },
  },
  compute({ drawn, order, look }) {
    const picture = scene(
      SQUARE,
      {
        camera: gardenCamera(look),
        solids: SOLIDS,
        sortKey: sortKeyFor(order),
        limit: drawn,
      },
      drawn === 0 && caption('nothing drawn yet'),
    );
    const { shot } = picture;
    const listed = {
      ...shot,
      objects: [{ mesh: LISTED }],
      sortKey: undefined,
      limit: undefined,
    };
    return { picture, differing: disagreement(shot, listed) };
  },
  views: [
    {
      label: 'Depth buffer',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture, drawn }) =>
        depthPicture(
          render(picture.shot).target,
          drawn === 0 && caption('every pixel holds 1'),
        ),
    },
    {
      label: 'Colour buffer',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture }) => picture,
    },
  ],
  readouts: ({ differing }) => [
    facts('Compared with the finished garden', [
      row('pixels that differ', differing, { digits: 1, unit: '%' }),
    ]),
  ],
  quotes: ({ differing }) => ({ differing, total: TOTAL }),
  describe: ({ drawn, differing }) =>
    `A garden in colour, and in greys that lighten with depth, after ${drawn} of its ${TOTAL} triangles. ${fixed(differing, 1)}% of its pixels differ from the finished picture. The order changes how it fills in, but never how it ends.`,
});
