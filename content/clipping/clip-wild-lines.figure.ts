import { frustum } from '@/lib/drawing/camera-marks';
import { point } from '@/lib/drawing/marks';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { toggle } from '@/lib/figure/params';
import { note, spaces, warning } from '@/lib/figure/readouts';
import { followVertex } from '@/lib/inspect/vertex';
import {
  barnFromOutside,
  barnPicture,
  beamsSeenBy,
  bySide,
  imageOf,
  inWorld,
  joined,
  LOOK,
  RIDGE_END,
  walker,
  walkSlider,
} from './barn';

const ASTRIDE = { tone: 'wrong', width: 2.5, term: 'astride' } as const;
const BEHIND = {
  tone: 'muted',
  width: 1.5,
  dash: true,
  term: 'behind',
} as const;
const FOLLOWED = { tone: 'accent', term: 'ridge' } as const;

export default defineFigure({
  title:
    'Without clipping, an edge that passes the eye is drawn to its end’s ghost.',
  params: {
    walk: walkSlider(6.4),
    clipping: toggle('Clipping', false),
    look: LOOK,
  },
  presets: {
    outside: { walk: 1, clipping: false },
    doorway: { walk: 4, clipping: false },
    clipped: { walk: 6.4, clipping: true },
  },
  compute({ walk }) {
    const camera = walker(walk);
    const beams = beamsSeenBy(camera);
    const ridge = followVertex(RIDGE_END, camera, SQUARE);
    return { camera, beams, ...bySide(beams), ridge };
  },
  views: [
    {
      label: 'From outside',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look, camera, behind, astride, ahead }) =>
        barnFromOutside(look, camera, [
          inWorld(behind, BEHIND),
          inWorld(ahead),
          inWorld(astride, { ...ASTRIDE, width: 2 }),
          point(RIDGE_END, FOLLOWED),
          frustum(camera, { depth: 1, tone: 'z' }),
        ]),
    },
    {
      label: 'The camera’s picture',
      size: SQUARE,
      draw({ clipping, beams, behind, astride, ahead, ridge }) {
        const image = imageOf(ridge.clip);
        const isGhost = ridge.clip[3] < 0;
        return barnPicture([
          clipping
            ? joined(beams.map(({ kept }) => kept))
            : [
                joined(
                  behind.map(({ clip }) => clip),
                  BEHIND,
                ),
                joined(ahead.map(({ clip }) => clip)),
                joined(
                  astride.map(({ clip }) => clip),
                  ASTRIDE,
                ),
              ],
          image &&
            !(clipping && isGhost) &&
            point(image, {
              ...FOLLOWED,
              label: isGhost ? 'ghost' : undefined,
              side: 'e',
            }),
        ]);
      },
    },
  ],
  readouts: ({ ridge }) => [
    spaces('The end of the ridge', ridge, {
      only: ['world', 'view', 'clip', 'ndc'],
      highlight: ['clip'],
    }),
    ridge.ndc
      ? note(`It is ${ridge.clip[3] > 0 ? 'in front of' : 'behind'} the eye.`)
      : warning('w is 0, so it has no image.'),
  ],
  quotes: ({ ridge }) => ({ w: ridge.clip[3], image: imageOf(ridge.clip) }),
  describe: ({
    clipping,
    ridge: {
      clip: [, , , w],
    },
  }) =>
    `A camera walks into the frame of a barn. ${w > 0 ? 'All of it is still ahead, and the picture is right.' : clipping ? 'The five long beams are cut short in front of the eye, and sweep out to the borders as they should.' : w === 0 ? 'The five long beams end level with the eye, where there is no image, and vanish.' : 'The five long beams end behind the eye. They are drawn to upside-down ghosts of those ends, and cross in the middle of the picture.'}`,
});
