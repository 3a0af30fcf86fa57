import { ground, shadow } from '@/lib/drawing/guides';
import { fixed } from '@/lib/drawing/number-text';
import { orbitCamera, SQUARE, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { triangleCount } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';
import { KEY_NAMES, KEYS } from './keys';
import { checked, painting, wrongRow } from './painting';

const FLOOR = [ground({ radius: 2.2, step: 0.5 }), shadow({ mesh: HOUSE })];

export default defineFigure({
  title: 'Small details on large faces are where sorting goes wrong.',
  params: {
    key: choice('Key', 'depth', KEY_NAMES),
    look: orbit(38, 18),
  },
  compute({ key, look }) {
    const house: Solid = {
      name: 'the house',
      mesh: HOUSE,
      edges: 'creases',
    };
    const staging = {
      camera: orbitCamera(look, SQUARE, { target: [0, 0.85, 0], radius: 1.6 }),
      solids: [house],
    };
    return {
      staging,
      ...checked(painting(SQUARE, { ...staging, sortKey: KEYS[key] }, FLOOR)),
    };
  },
  views: [
    {
      label: 'Sorted',
      size: SQUARE,
      orbit: 'look',
      draw: ({ picture }) => picture,
    },
    {
      label: 'Correct',
      size: SQUARE,
      orbit: 'look',
      draw: ({ staging }) =>
        painting(SQUARE, { ...staging, depthTest: true }, FLOOR),
    },
  ],
  readouts: ({ wrong }) => [
    facts('The sorted picture', [
      row('triangles', triangleCount(HOUSE), { digits: 0 }),
      wrongRow(wrong),
    ]),
  ],
  quotes: ({ wrong }) => ({ wrong }),
  describe: ({ key, wrong }) =>
    `A house sorted by ${KEY_NAMES[key].toLowerCase()}, beside a correct picture. Wherever a large triangle of wall or roof is painted after a small one that stands in front of it, a piece of door, window or chimney goes missing. From here ${fixed(wrong, 1)}% of the pixels are wrong.`,
});
