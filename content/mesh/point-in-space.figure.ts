import { axes, ground, shadow } from '@/lib/drawing/guides';
import { line, point } from '@/lib/drawing/marks';
import { fixed, short, tuple } from '@/lib/drawing/number-text';
import { AXIS_TONES } from '@/lib/drawing/palette';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, vector } from '@/lib/figure/params';
import { facts, note, row } from '@/lib/figure/readouts';
import { IDENTITY } from '@/lib/math/matrix';
import { distance, type Vec3 } from '@/lib/math/vector';
import { HOUSE, ROOF_TIP } from '../scenes/house';
import { houseFloor } from './house-floor';

const house = { name: 'the house', mesh: HOUSE };
const SHADOW = shadow(house);
const FLOOR = houseFloor();
const WAYS = ['x, across', 'y, up', 'z, out from the door'];

export default defineFigure({
  title: 'Three numbers are walking directions to any point in space.',
  params: {
    place: vector(
      'Point',
      [1.8, 1.2, 0.8],
      [
        [-2, 2],
        [0, 2],
        [-1.5, 1.5],
      ],
      { sliders: true, step: 0.05 },
    ),
    look: orbit(24, 18),
  },
  presets: { tip: { place: ROOF_TIP } },
  views: [
    {
      orbit: 'look',
      draw({ place, look }, size) {
        const [x, , z] = place;
        const along: Vec3 = [x, 0, 0];
        const foot: Vec3 = [x, 0, z];
        const leg = { width: 4, behind: 'dim' } as const;
        const camera = orbitCamera(look, size, {
          target: [0.1, 0.78, 0],
          radius: 2.1,
        });
        return scene(
          size,
          { camera, solids: [{ ...house, edges: 'creases' }] },
          [
            ground({ radius: 3.5 }),
            SHADOW,
            FLOOR,
            axes(IDENTITY, { length: 2.5, width: 1.5 }),
            line([[0, 0, 0], along], { ...leg, tone: 'x', term: 'x' }),
            line([along, foot], { ...leg, tone: 'z', term: 'z' }),
            line([foot, place], { ...leg, tone: 'y', dash: true, term: 'y' }),
            point([0, 0, 0], {
              tone: 'shadow',
              radius: 3.5,
              label: 'origin',
              side: 's',
              term: 'origin',
            }),
            point(foot, { radius: 3, tone: 'muted', behind: 'dim' }),
            point(ROOF_TIP, {
              tone: 'other',
              hollow: true,
              radius: 8,
              term: 'tip',
            }),
            point(place, { tone: 'accent', label: tuple(place) }),
          ],
        );
      },
    },
  ],
  readouts: ({ place }) => [
    facts(
      'From the origin',
      AXIS_TONES.map((tone, i) => row(WAYS[i], place[i], { tone, term: tone })),
    ),
    note(
      distance(place, ROOF_TIP) < 1e-9
        ? 'That is the roof tip exactly.'
        : `The roof tip is ${fixed(distance(place, ROOF_TIP))} away.`,
    ),
  ],
  quotes: ({ place }) => ({ place }),
  describe: ({ place }) =>
    `From the origin, in the middle of a house’s floor, a path goes ${short(place[0])} across along x, ${short(place[2])} out of the door along z, and ${short(place[1])} up along y. It ends ${distance(place, ROOF_TIP) < 1e-9 ? 'on' : `${short(distance(place, ROOF_TIP))} from`} the tip of the roof.`,
});
