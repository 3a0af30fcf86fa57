import { axes, ground, shadow } from '@/lib/drawing/guides';
import { handle, line, point } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { angle, orbit, slider, vector } from '@/lib/figure/params';
import { product, spaces } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import { radians } from '@/lib/math/scalar';
import { homogeneous, placement } from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { houseFloor } from '../mesh/house-floor';
import { HOUSE, ROOF_TIP } from '../scenes/house';

const SIZE: Vec2 = [600, 400];

export default defineFigure({
  title:
    'The model matrix places a mesh in the world: the first step on the way to the screen.',
  params: {
    turn: angle('Turn', -30),
    size: slider('Scale', 1, [0.4, 1.4], { step: 0.05, unit: '×' }),
    spot: vector(
      'Position',
      [1.8, -0.6],
      [
        [-1.5, 2.5],
        [-2.5, 0.6],
      ],
      {
        names: ['x', 'z'],
        tucked: true,
      },
    ),
    look: orbit(15, 22, [8, 85]),
  },
  compute({ turn, size, spot: [x, z], look }) {
    const worldFromModel = placement({
      translate: [x, 0, z],
      rotate: [0, radians(turn), 0],
      scale: [size, size, size],
    });
    const camera = orbitCamera(look, SIZE, {
      target: [0.7, 0.7, 0],
      radius: 2.05,
    });
    return {
      camera,
      house: { name: 'the house', mesh: HOUSE, worldFromModel },
      tip: followVertex(ROOF_TIP, camera, SIZE, worldFromModel),
    };
  },
  views: [
    {
      size: SIZE,
      orbit: 'look',
      draw: ({ camera, house, tip, spot: [x, z] }) =>
        scene(SIZE, { camera, solids: [{ ...house, edges: 'creases' }] }, [
          ground(),
          shadow(house),
          houseFloor(house.worldFromModel),
          axes(),
          line(
            [
              [0, 0, 0],
              [x, 0, z],
            ],
            { tone: 'other', dash: true, width: 2 },
          ),
          point(tip.world, { tone: 'accent', label: 'roof tip', term: 'tip' }),
          handle('spot', [x, 0, z], {
            tone: 'other',
            plane: [0, 1, 0],
            toValue: ([px, , pz]) => [px, pz],
          }),
        ]),
    },
  ],
  readouts: ({ tip }) => [
    spaces('The roof tip in each space', tip, {
      highlight: ['world'],
      known: ['model', 'world'],
    }),
    product('worldFromModel', tip.worldFromModel, homogeneous(ROOF_TIP), {
      label: 'worldFromModel × model = world',
    }),
  ],
  describe: ({ tip, spot: [x, z] }) =>
    `One matrix scales a house, turns it and stands it at ${tuple([x, 0, z])}. Its roof tip is always stored as ${tuple(tip.model)}, and the matrix puts it at ${tuple(tip.world)} in the world.`,
});
