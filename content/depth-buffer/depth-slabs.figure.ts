import { fixed } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { slider } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { spread } from '@/lib/math/scalar';
import { depthParam, SLAB_CAMERA, slabGraph, slabsOf } from './slabs';

export default defineFigure({
  title: 'Even steps of stored depth cut the scene into ever thicker slabs.',
  params: {
    bits: slider('Bits', 4, [2, 7], { whole: true }),
    depth: depthParam(9),
  },
  presets: { close: { depth: 2 }, finer: { bits: 5 } },
  compute: ({ bits, depth }) =>
    slabsOf(SLAB_CAMERA, spread(0, 1, 2 ** bits), depth),
  views: [
    { label: 'Stored depth', draw: (state, size) => slabGraph(size, state) },
  ],
  readouts: ({ spot: [depth, exact], picked }) => [
    facts(
      `Depth ${fixed(depth, 1)}`,
      [
        row('on the curve', exact),
        row('rounded to', picked.value, { tone: 'z', term: 'stairs' }),
      ],
      3,
    ),
    facts(
      'Its slab',
      [
        row('begins at', picked.from),
        row('ends at', picked.to),
        row('thickness', picked.thickness, { highlight: true, term: 'slab' }),
      ],
      3,
    ),
  ],
  quotes: ({ bits, slabs, picked }) => ({
    bits,
    count: slabs.length,
    ...picked,
  }),
  describe: ({ slabs, picked }) =>
    `Rounding to ${slabs.length} evenly spaced values turns the curve of stored depth into a staircase, whose treads lengthen with distance. Every depth from ${fixed(picked.from)} to ${fixed(picked.to)} is stored as ${fixed(picked.value, 3)}.`,
});
