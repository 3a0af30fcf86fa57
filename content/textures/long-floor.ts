import { rectangle } from '@/lib/drawing/guides';
import { handle, polygon, type Marks } from '@/lib/drawing/marks';
import { scene, type Picture } from '@/lib/drawing/picture';
import { playable, slider } from '@/lib/figure/params';
import { radians } from '@/lib/math/scalar';
import type { Vec2 } from '@/lib/math/vector';
import { perspectiveCamera } from '@/lib/scene/camera';
import type { ImageTexture } from '@/lib/scene/texture';
import { tiledFloor } from '../scenes/floor-tiles';

/** Few enough pixels that each can be seen. */
export const COARSE: Vec2 = [160, 160];
export const COLUMN = 80;
const FLOOR = tiledFloor([-100, -100], [100, 4], 1);
const LENS = { fov: radians(50), aspect: 1, near: 0.2, far: 200 };

export const floorParams = (row: number) => ({
  walk: playable(slider('Walk', 0, [0, 1], { step: 0.005 }), 5),
  row: slider('Pixel row', row, [28, COARSE[1] - 1], {
    whole: true,
    tucked: true,
  }),
});

export function floorView(
  texture: ImageTexture,
  walk: number,
  row: number,
): Picture {
  const marks: Marks = [
    polygon(rectangle([COLUMN, row], [COLUMN + 1, row + 1]), {
      screen: true,
      tone: 'shadow',
      width: 1,
    }),
    handle('row', [COLUMN + 0.5, row + 0.5], {
      screen: true,
      tap: true,
      toValue: ([, y]) => Math.floor(y),
    }),
  ];
  return scene(
    COARSE,
    {
      camera: perspectiveCamera([0.25, 1, -walk], [0.25, 0, -walk - 3], LENS),
      solids: [
        {
          name: 'the floor',
          mesh: FLOOR,
          material: { shading: 'unlit', texture },
        },
      ],
      pixelated: true,
    },
    marks,
  );
}
