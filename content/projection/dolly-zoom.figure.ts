import { rectangle } from '@/lib/drawing/guides';
import { line, points, polygon, styled } from '@/lib/drawing/marks';
import { short } from '@/lib/drawing/number-text';
import { scene, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { playable, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { pinhole } from '@/lib/math/pinhole';
import { translation } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { HOUSE } from '../scenes/house';
import { PAINT } from '../scenes/paints';
import { eyeCamera, eyeMark } from './eye';
import { avenue, GROUND, LAWN } from './scenery';

const SIZE: Vec2 = [460, 400];
const FOCAL_PER_DEPTH = 0.44;
const [CLOSEST, FURTHEST] = [2, 15];
/** The depth in the scenery at which the front of the house stands. */
const FRONT = 16;
/** The z of the house's front wall, in its own vertex list. */
const WALL = 0.85;
const ASIDE = 2.3;
const BEHIND = [2, 5, 8, 11, 14];
const SOLIDS: Solid[] = [
  {
    name: 'the house',
    mesh: HOUSE,
    edges: 'creases',
    worldFromModel: translation([0, GROUND, -FRONT - WALL]),
  },
  {
    mesh: avenue(
      ASIDE,
      BEHIND.map((gap) => FRONT + gap),
    ),
    prop: true,
  },
];

/** The pixel in the map for a place `along` behind the house's front and `aside` from the middle. */
const onMap = (along: number, aside: number): Vec2 => [
  250 + 13 * along,
  352 + 13 * aside,
];
const MAP_REACH = 3.7;

/** The scene from above, in a strip under the picture, with the eye on the left. */
function map(depth: number, focal: number) {
  const aspect = SIZE[0] / SIZE[1];
  const leaves = (MAP_REACH * focal) / aspect - depth;
  const wedge = [
    onMap(leaves, -MAP_REACH),
    onMap(-depth, 0),
    onMap(leaves, MAP_REACH),
  ];
  const patch = (from: number, to: number, reach: number) =>
    rectangle(onMap(from, -reach), onMap(to, reach));
  return styled({ screen: true }, [
    polygon(patch(-20, 20, MAP_REACH), {
      tone: 'grid',
      width: 1,
      fill: 'stage',
      fillOpacity: 1,
    }),
    polygon([...wedge, onMap(20, MAP_REACH), onMap(20, -MAP_REACH)], {
      tone: 'z',
      fill: 'z',
      fillOpacity: 0.12,
      width: 0,
      term: 'wedge',
    }),
    line(wedge, { tone: 'z', term: 'wedge' }),
    points(
      BEHIND.flatMap((gap) => [onMap(gap, -ASIDE), onMap(gap, ASIDE)]),
      { tone: PAINT.moss, radius: 5 },
    ),
    polygon(patch(0, 2, 1), { width: 1, fill: PAINT.slate }),
    eyeMark(onMap(-depth, 0)),
  ]);
}

function scalesAt(depth: number) {
  const focal = FOCAL_PER_DEPTH * depth;
  const sizeAt = (gap: number) => pinhole([0, 1, -depth - gap], focal)[1];
  return { focal, house: sizeAt(0), trees: sizeAt(BEHIND[0]) };
}

function shotFrom(depth: number) {
  const { focal } = scalesAt(depth);
  const { clipFromView } = eyeCamera(focal, SIZE);
  const camera = {
    viewFromWorld: translation([0, 0, FRONT - depth]),
    // Slid up, to clear the map.
    clipFromView: compose(translation([0, 0.1, 0]), clipFromView),
  };
  return scene(SIZE, { camera, solids: SOLIDS }, [LAWN, map(depth, focal)]);
}

const OPENING = shotFrom(CLOSEST);

export default defineFigure({
  title:
    'Back away and zoom in together: the house holds still while the trees close in.',
  params: {
    depth: playable(
      slider('Depth of the house', 10, [CLOSEST, FURTHEST], {
        log: true,
        step: 0.1,
      }),
      4,
    ),
  },
  presets: { close: { depth: CLOSEST }, distant: { depth: FURTHEST } },
  compute: ({ depth }) => scalesAt(depth),
  views: [
    { label: 'The opening frame', size: SIZE, draw: () => OPENING },
    { label: 'Now', size: SIZE, draw: ({ depth }) => shotFrom(depth) },
  ],
  readouts: ({ focal, house, trees }) => [
    table(
      'The lens, and the scale f ÷ depth',
      ['f', 'house', 'first trees'],
      [
        row('opening', Object.values(scalesAt(CLOSEST))),
        row('now', [focal, house, trees], { highlight: true }),
      ],
    ),
  ],
  quotes: ({ house, trees }) => ({ house, percent: (100 * trees) / house }),
  describe: ({ depth, focal, house, trees }) =>
    `A house at depth ${short(depth)}, seen with focal length ${short(focal)}. The two grow together, so the house’s front keeps its size, while the trees behind it swell as the camera backs away. The first are now drawn at ${short((100 * trees) / house, 0)}% of the house’s scale.`,
});
