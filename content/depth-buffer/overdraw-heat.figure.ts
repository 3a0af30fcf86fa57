import { rectangle } from '@/lib/drawing/guides';
import { image, polygon, text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, toggle } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { countOverdraw, HEAT, overdrawImage } from '@/lib/inspect/overdraw';
import { range } from '@/lib/math/scalar';
import { placement } from '@/lib/math/transform';
import { prepare } from '@/lib/pipeline/render';
import { mergeMeshes, transformMesh } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';
import { inPixels } from './buffers';
import { shuffled, SHUFFLED_ORDER_NAMES, sortKeyFor } from './orders';

const VILLAGE = mergeMeshes(
  range(9).map((i) =>
    transformMesh(
      HOUSE,
      placement({
        translate: [2.3 * ((i % 3) - 1), 0, 2.3 * (Math.floor(i / 3) - 1)],
        rotate: [0, (i % 2) * (Math.PI / 2), 0],
        scale: [1, 1 + 0.2 * (2 - Math.floor(i / 3)), 1],
      }),
    ),
  ),
);
const SOLIDS = [{ name: 'the village', mesh: shuffled(VILLAGE) }];

const KEY = HEAT.map((fill, i) => {
  const width = 60;
  const left = 20 + width * i;
  return [
    polygon(rectangle([left, 346], [left + width, 386]), { fill, width: 0 }),
    text(
      [left + width / 2, 366],
      `${i + 1}${i === HEAT.length - 1 ? '+' : ''}`,
      {
        side: 'centre',
      },
    ),
  ];
});

export default defineFigure({
  title: 'The order cannot change the picture, but it changes the work.',
  params: {
    order: choice('Order', 'far', SHUFFLED_ORDER_NAMES),
    cull: toggle('Cull back faces', true),
    look: orbit(17, 27),
  },
  presets: {
    shuffled: { order: 'shuffled', cull: true },
    near: { order: 'near', cull: true },
    unculled: { order: 'far', cull: false },
  },
  compute({ order, cull, look }) {
    const picture = scene(SQUARE, {
      camera: orbitCamera(look, SQUARE, {
        target: [-0.3, 0.45, 0],
        radius: 4.65,
      }),
      solids: SOLIDS,
      sortKey: sortKeyFor(order),
      cull: cull ? 'back' : 'none',
    });
    const overdraw = countOverdraw(prepare(picture.shot));
    return { picture, overdraw, each: overdraw.writes / overdraw.covered };
  },
  views: [
    {
      label: 'Times coloured',
      size: SQUARE,
      orbit: 'look',
      draw: ({ overdraw }, size) =>
        inPixels(size, [
          image(overdrawImage(overdraw), [0, 0], size, { smooth: true }),
          KEY,
        ]),
    },
    {
      label: 'The picture',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture }) => picture,
    },
  ],
  readouts: ({ overdraw, each }) => [
    facts('The work', [
      row('pixels covered', overdraw.covered, { digits: 0 }),
      row('fragments coloured', overdraw.writes, { digits: 0 }),
      row('for each pixel', each, { highlight: true }),
    ]),
  ],
  quotes: ({ each, overdraw }) => ({ each, covered: overdraw.covered }),
  describe: ({ order, each }) =>
    `Nine houses, and a heat map of how often each pixel is coloured. Drawn ${order === 'shuffled' ? 'in shuffled order' : SHUFFLED_ORDER_NAMES[order].toLowerCase()}, the average is ${fixed(each)} times. The sooner near surfaces arrive, the more hidden fragments are dropped uncoloured.`,
});
