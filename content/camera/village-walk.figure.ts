import { short, tuple } from '@/lib/drawing/number-text';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { facing, standing, walkerAt, walking } from '@/lib/figure/walking';
import {
  CROSSHAIR,
  EYE_IMAGE,
  STROLL,
  villageMap,
  villagePicture,
  walkerCamera,
} from './outdoors';

export default defineFigure({
  title: 'A walk is a position and two angles, changed a little every frame.',
  params: { spot: standing([1, 9], STROLL), heading: facing(10, 6) },
  presets: { 'by-the-tower': { spot: [-2.6, -9], heading: [-155, 2] } },
  compute: ({ spot, heading }) => ({ walker: walkerAt(spot, heading, STROLL) }),
  views: [
    {
      label: 'Through your eyes',
      size: EYE_IMAGE,
      steering: walking('spot', 'heading', STROLL),
      draw: ({ walker }) => villagePicture(walkerCamera(walker), CROSSHAIR),
    },
    {
      label: 'Map',
      size: SQUARE,
      draw: ({ walker }, size) => villageMap(walker, size),
    },
  ],
  quotes: ({ walker, heading: [yaw, pitch] }) => ({
    eye: walker.eye,
    yaw,
    pitch,
  }),
  describe: ({ walker, heading: [yaw, pitch] }) =>
    `A village of six houses round a fountain, with a tower at the end of its street. Five numbers decide all that you see: your eye at ${tuple(walker.eye, 1)}, a yaw of ${short(yaw, 0)} degrees and a pitch of ${short(pitch, 0)}. On a map, a wedge shows what is in view.`,
});
