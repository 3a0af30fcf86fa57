import { axes, ground, shadow } from '@/lib/drawing/guides';
import { handle, line, point } from '@/lib/drawing/marks';
import { short, tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit, vector } from '@/lib/figure/params';
import { product, row, table } from '@/lib/figure/readouts';
import { radians } from '@/lib/math/scalar';
import { homogeneous, placement, transformPoint } from '@/lib/math/transform';
import { distance, type Vec2 } from '@/lib/math/vector';
import { HOUSE, ROOF_CORNER } from '../scenes/house';

const NAMES = ['cottage', 'tower', 'shed'] as const;
const POSES = {
  cottage: { rotate: [0, radians(20), 0] },
  tower: { scale: [0.7, 1.5, 0.7] },
  shed: { rotate: [0, radians(-15), 0], scale: [0.6, 0.6, 0.6] },
} as const;

const spot = (label: string, initial: Vec2) =>
  vector(
    label,
    initial,
    [
      [-2.6, 2.6],
      [-2.2, 1.6],
    ],
    { names: ['x', 'z'], tucked: true },
  );

export default defineFigure({
  title: 'One mesh and three matrices make three buildings in one world.',
  params: {
    follow: choice('Follow', 'tower', {
      cottage: 'cottage',
      tower: 'tower',
      shed: 'shed',
    }),
    cottage: spot('Cottage', [-2.3, 0]),
    tower: spot('Tower', [1, -2]),
    shed: spot('Shed', [2.5, 0.8]),
    look: orbit(14, 22, [8, 85]),
  },
  presets: { shed: { follow: 'shed' } },
  compute(values) {
    const houses = NAMES.map((name) => {
      const [x, z] = values[name];
      const worldFromModel = placement({
        ...POSES[name],
        translate: [x, 0, z],
      });
      return {
        name,
        worldFromModel,
        corner: transformPoint(worldFromModel, ROOF_CORNER),
      };
    });
    const [, tower, shed] = houses;
    return {
      houses,
      followed: houses[NAMES.indexOf(values.follow)],
      span: [tower.corner, shed.corner],
      apart: distance(tower.corner, shed.corner),
    };
  },
  views: [
    {
      orbit: 'look',
      draw(state, size) {
        const { houses, followed, span, apart, look } = state;
        // From high up the village needs more room than its houses' height does.
        const high = Math.max(Math.sin(radians(look[1])) - 0.4, 0);
        const camera = orbitCamera(look, size, {
          target: [0.1, 1.15 - high, 0],
          radius: 2.7 + 3 * high,
          fov: 22,
        });
        const solids = houses.map(({ name, worldFromModel }): Solid => ({
          name: `the ${name}`,
          mesh: HOUSE,
          worldFromModel,
          edges: 'creases',
        }));
        return scene(size, { camera, solids }, [
          ground({ radius: 5 }),
          solids.map((solid) => shadow(solid)),
          axes(),
          followed.name === 'shed' &&
            line(span, { tone: 'accent', dash: true, label: short(apart) }),
          houses.map(({ name, corner }) =>
            point(corner, {
              tone: 'accent',
              radius: name === followed.name ? 6 : 3.5,
              label: name,
              side: 'e',
              term: 'corner',
            }),
          ),
          NAMES.map((name) =>
            handle(name, [state[name][0], 0, state[name][1]], {
              tone: 'other',
              plane: [0, 1, 0],
              toValue: ([x, , z]) => [x, z],
            }),
          ),
        ]);
      },
    },
  ],
  readouts: ({ houses, followed }) => [
    table(
      'The roof corner in world space',
      ['x', 'y', 'z'],
      houses.map(({ name, corner }) =>
        row(name, corner, { highlight: name === followed.name }),
      ),
    ),
    product(
      'worldFromModel',
      followed.worldFromModel,
      homogeneous(ROOF_CORNER),
      { label: 'worldFromModel × model = world' },
    ),
  ],
  quotes: ({ followed, apart }) => ({
    apart,
    stored: ROOF_CORNER,
    name: followed.name,
    world: followed.corner,
  }),
  describe: ({ followed }) =>
    `One mesh, placed by three matrices, makes a cottage, a tall thin tower and a small shed. All store their roof corner as ${tuple(ROOF_CORNER)}, and the ${followed.name}’s matrix sends it to ${tuple(followed.corner)}.`,
});
