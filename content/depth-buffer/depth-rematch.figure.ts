import { ground, shadow } from '@/lib/drawing/guides';
import { fixed } from '@/lib/drawing/number-text';
import { orbitCamera, SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { facts } from '@/lib/figure/readouts';
import { meanDepth } from '@/lib/pipeline/sort-keys';
import { checked, painting, wrongRow } from '../painters-algorithm/painting';
import {
  CYCLE,
  dartAndTarget,
  letterOf,
  solidOf,
} from '../painters-algorithm/triangles';
import { HOUSE } from '../scenes/house';

const GROUND = ground({ radius: 2.3, step: 0.5 });

/** Each is built only when chosen, to keep the page's first figure quick to load. */
const SCENES = {
  cycle: () => ({
    solids: CYCLE.map(solidOf),
    marks: CYCLE.map(letterOf),
    framing: { target: [0.1, 0.45, 0], radius: 2.3 } as const,
  }),
  dart: () => ({
    solids: dartAndTarget(1.1).map(solidOf),
    marks: GROUND,
    framing: { target: [0, 1.1, 0.15], radius: 1.75 } as const,
  }),
  house: () => ({
    solids: [{ name: 'the house', mesh: HOUSE, edges: 'creases' } as const],
    marks: [GROUND, shadow({ mesh: HOUSE })],
    framing: { target: [0, 0.85, 0], radius: 1.6 } as const,
  }),
};

export default defineFigure({
  title: 'Deciding at each pixel gets right what sorting gets wrong.',
  params: {
    scene: choice('Scene', 'cycle', {
      cycle: 'Cycle',
      dart: 'Dart',
      house: 'House',
    }),
    look: orbit(24, 14, [-10, 80]),
  },
  presets: {
    dart: { scene: 'dart', look: [42, 18] },
    house: { scene: 'house', look: [38, 18] },
  },
  compute({ scene, look }) {
    const { solids, marks, framing } = SCENES[scene]();
    const staging = { camera: orbitCamera(look, SQUARE, framing), solids };
    return {
      sorted: checked(
        painting(SQUARE, { ...staging, sortKey: meanDepth }, marks),
      ),
      tested: painting(SQUARE, { ...staging, depthTest: true }, marks),
    };
  },
  views: [
    {
      label: 'Sorted',
      size: SQUARE,
      orbit: 'look',
      draw: ({ sorted }) => sorted.picture,
    },
    {
      label: 'Depth buffer',
      size: SQUARE,
      orbit: 'look',
      draw: ({ tested }) => tested,
    },
  ],
  readouts: ({ sorted }) => [
    facts('The sorted picture', [wrongRow(sorted.wrong)]),
  ],
  quotes: ({ sorted }) => ({ wrong: sorted.wrong }),
  describe: ({ scene, sorted }) =>
    `The ${scene}, drawn twice. Sorting puts each whole triangle in front or behind, and gets ${fixed(sorted.wrong, 1)}% of the pixels wrong. A depth buffer decides at each pixel, and gets them all right with no sorting.`,
});
