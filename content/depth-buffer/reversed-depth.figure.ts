import { ground, shadow } from '@/lib/drawing/guides';
import { fixed } from '@/lib/drawing/number-text';
import { scene, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { depthSlab, storedFromDepth } from '@/lib/inspect/depth-precision';
import { storeDepth } from '@/lib/pipeline/depth';
import { inClipSpace } from '@/lib/scene/camera';
import { HOUSE } from '../scenes/house';
import { REVERSED } from './buffers';
import { telescope } from './telescope';

const SOLIDS = [{ name: 'the house', mesh: HOUSE }];
const FLOOR = [ground({ radius: 2.2, step: 0.5 }), shadow({ mesh: HOUSE })];
/** How far the door stands out from its wall. */
const GAP = 0.03;

export default defineFigure({
  title: 'With floats, storing far as 0 keeps a distant house whole.',
  params: {
    distance: slider('Distance', 400, [10, 5000], { step: 10, log: true }),
    look: orbit(32, 16),
  },
  presets: { close: { distance: 50 }, remote: { distance: 5000 } },
  compute({ distance, look }) {
    const usual = telescope(look, {
      target: [0, 0.85, 0],
      radius: 1.6,
      distance,
      near: 0.1,
      far: 10_000,
    });
    const buffers = [usual, inClipSpace(usual, REVERSED)].map((camera) => {
      const picture = scene(
        SQUARE,
        { camera, solids: SOLIDS, cull: 'back' },
        FLOOR,
      );
      const [from, to] = depthSlab(picture.shot, distance);
      const held = (depth: number) =>
        storeDepth(storedFromDepth(camera, depth), 0);
      return {
        picture,
        slab: to - from,
        wall: held(distance),
        door: held(distance - GAP),
      };
    });
    return { buffers };
  },
  views: [
    {
      label: 'Far is 1',
      size: SQUARE,
      orbit: 'look',
      draw: ({ buffers: [usual] }) => usual.picture,
    },
    {
      label: 'Far is 0',
      size: SQUARE,
      orbit: 'look',
      draw: ({ buffers: [, reversed] }) => reversed.picture,
    },
  ],
  readouts: ({ buffers }) => [
    table(
      `Stored depth, with the door ${GAP} nearer`,
      ['far is 1', 'far is 0'],
      [
        row(
          'wall',
          buffers.map(({ wall }) => wall.toPrecision(8)),
        ),
        row(
          'door',
          buffers.map(({ door }) => door.toPrecision(8)),
        ),
        row(
          'slab',
          buffers.map(({ slab }) => slab),
          { digits: 6, tone: 'z', term: 'slab' },
        ),
      ],
    ),
  ],
  quotes: ({ buffers: [usual, reversed] }) => ({
    usual: usual.slab,
    reversed: reversed.slab,
    stored: usual.wall,
  }),
  describe: ({ distance, buffers: [usual, reversed] }) =>
    `A house ${distance} away, drawn twice. With far stored as 1, slabs are ${fixed(usual.slab, 6)} thick, ${usual.slab > GAP ? 'so the door ties with its wall and breaks up' : 'thin enough to tell the door from its wall'}. With far stored as 0 they are ${fixed(reversed.slab, 6)} thick, and the house is whole.`,
});
