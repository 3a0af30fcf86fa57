import { ground, shadow } from '@/lib/drawing/guides';
import { orbitCamera, scene } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import type { Lighting } from '@/lib/scene/lighting';
import { triangleCount } from '@/lib/scene/mesh';
import { COTTAGE } from '../scenes/cottage';
import { COTTAGE_IMAGE } from '../scenes/cottage-image';
import { PAINT } from '../scenes/paints';

const TRIANGLES = triangleCount(COTTAGE);
const SCENERY = [ground({ radius: 2.4, step: 0.5 }), shadow({ mesh: COTTAGE })];
/** With one paint, only the light can tell roof from walls and chimney. */
const OVERHEAD: Lighting = {
  ambient: [0.34, 0.33, 0.35],
  lights: [
    { kind: 'directional', toLight: [0.1, 1, 0.35], color: [0.78, 0.76, 0.73] },
  ],
};

export default defineFigure({
  title: 'The bricks, slates and windows are a picture, not triangles.',
  params: {
    show: choice('Show', 'texture', {
      triangles: 'Triangles',
      both: 'Both',
      texture: 'Texture',
    }),
    look: orbit(38, 14),
  },
  presets: { bare: { show: 'triangles' }, both: { show: 'both' } },
  views: [
    {
      orbit: 'look',
      draw: ({ show, look }, size) =>
        scene(
          size,
          {
            camera: orbitCamera(look, size, {
              target: [0, 0.7, 0],
              radius: 1.4,
            }),
            lighting: show === 'triangles' ? OVERHEAD : undefined,
            solids: [
              {
                name: 'the cottage',
                mesh: COTTAGE,
                material:
                  show === 'triangles'
                    ? { color: PAINT.plaster }
                    : { texture: COTTAGE_IMAGE },
                edges: show === 'texture' ? undefined : 'all',
                width: 1.5,
                opacity: 0.9,
              },
            ],
          },
          SCENERY,
        ),
    },
  ],
  quotes: () => ({ triangles: TRIANGLES }),
  describe: ({ show }) =>
    show === 'triangles'
      ? `Without its texture, the cottage is ${TRIANGLES} plain triangles, with no door or windows.`
      : `A cottage with bricks, slates, ivy, windows and a door. They are all one flat picture, stuck on to only ${TRIANGLES} triangles.`,
});
