import { frustum } from '@/lib/drawing/camera-marks';
import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { toggle } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import {
  barnFromOutside,
  barnPicture,
  beamsSeenBy,
  bySide,
  inWorld,
  joined,
  LOOK,
  walker,
  walkSlider,
} from './barn';

const MISSED = {
  tone: 'wrong',
  width: 1.25,
  dash: true,
  term: 'missed',
} as const;

export default defineFigure({
  title:
    'Dropping every edge with an end behind the eye drops things that we should see.',
  params: {
    walk: walkSlider(4.4),
    missing: toggle('Show what is missing', true),
    look: LOOK,
  },
  presets: {
    before: { walk: 3.9, missing: false },
    after: { walk: 4.1, missing: false },
  },
  compute({ walk }) {
    const camera = walker(walk);
    return { camera, ...bySide(beamsSeenBy(camera)) };
  },
  views: [
    {
      label: 'From outside',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look, camera, behind, astride, ahead }) =>
        barnFromOutside(look, camera, [
          inWorld(behind, { tone: 'muted', dash: true }),
          inWorld(ahead),
          inWorld(astride, MISSED),
          frustum(camera, { depth: 1, tone: 'z' }),
        ]),
    },
    {
      label: 'The camera’s picture',
      size: SQUARE,
      draw: ({ missing, astride, ahead }) =>
        barnPicture([
          missing &&
            joined(
              astride.map(({ kept }) => kept),
              MISSED,
            ),
          joined(ahead.map(({ clip }) => clip)),
        ]),
    },
  ],
  readouts: ({ behind, astride, ahead }) => [
    facts(
      'Edges',
      [
        row('both ends in front: drawn', ahead.length),
        row('one end in front: dropped', astride.length, {
          tone: 'wrong',
          term: 'missed',
        }),
        row('neither: dropped', behind.length),
      ],
      0,
    ),
  ],
  quotes: ({ astride }) => ({ missed: astride.length }),
  describe: ({ astride }) =>
    `A barn, drawn with only the edges that lie wholly in front of the eye. ${astride.length ? `Its ${astride.length} long beams reach back past the eye, so they vanish entirely, and leave its arches standing unconnected.` : 'The camera is still outside, so nothing is missing.'}`,
});
