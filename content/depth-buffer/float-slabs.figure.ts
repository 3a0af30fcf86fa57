import { fixed } from '@/lib/drawing/number-text';
import { defineFigure } from '@/lib/figure/define';
import { choice } from '@/lib/figure/params';
import { spread } from '@/lib/math/scalar';
import { inClipSpace } from '@/lib/scene/camera';
import { REVERSED } from './buffers';
import { depthParam, SLAB_CAMERA, slabGraph, slabsOf } from './slabs';

/** Floats of one significant digit: the hundredths below 0.1, then the tenths. */
const FLOATS = [...spread(0, 0.09, 10), ...spread(0.1, 1, 10)];
const VALUES = { floats: FLOATS, even: spread(0, 1, FLOATS.length) };
const REVERSED_CAMERA = inClipSpace(SLAB_CAMERA, REVERSED);

export default defineFigure({
  title:
    'Floats are finest near 0, so that is where distant things should be stored.',
  params: {
    spacing: choice('Spacing', 'floats', {
      floats: 'Floats',
      even: 'Even',
    }),
    depth: depthParam(14.5),
  },
  presets: { even: { spacing: 'even' } },
  compute: ({ spacing, depth }) => ({
    usual: slabsOf(SLAB_CAMERA, VALUES[spacing], depth),
    reversed: slabsOf(REVERSED_CAMERA, VALUES[spacing], depth),
  }),
  views: [
    {
      label: 'Stored depth, when far is 1',
      draw: ({ usual }, size) => slabGraph(size, usual),
    },
    {
      label: 'Stored depth, when far is 0',
      draw: ({ reversed }, size) => slabGraph(size, reversed),
    },
  ],
  quotes: ({ usual, reversed }) => ({
    usual: usual.picked.thickness,
    reversed: reversed.picked.thickness,
  }),
  describe: ({ spacing, depth, usual, reversed }) =>
    `Two staircases of stored depth, one rising to 1 and one falling to 0, through values that ${spacing === 'floats' ? 'crowd together near 0' : 'are evenly spaced'}. The slab at depth ${depth} is ${fixed(usual.picked.thickness)} thick when far is 1, and ${fixed(reversed.picked.thickness)} when far is 0.`,
});
