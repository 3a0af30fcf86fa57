import { defineFigure } from '@/lib/figure/define';
import { angle, slider } from '@/lib/figure/params';
import type { Vec3 } from '@/lib/math/vector';
import { firstDifference } from '@/lib/mistakes/trace';
import { describeMistake } from './describe-mistake';
import {
  compare,
  firstWrongStep,
  mistakeChoice,
  mistakePresets,
  CORRECT,
  MISTAKEN,
  pictureOf,
  vertexMark,
  verdict,
} from './gallery';
import { ghostOf } from './ghost';
import { turned, yard } from './yard';

const CHIMNEY_TOP: Vec3 = [0.62, 1.9, -0.25];

export default defineFigure({
  title:
    'When the house is in the wrong place, the entries of one matrix say why.',
  params: {
    mistake: mistakeChoice('misplaced'),
    turn: angle('Turn', -35),
    move: slider('Move along x', 0.45, [-0.6, 0.6], { step: 0.05 }),
  },
  presets: {
    ...mistakePresets('misplaced'),
    'reverse-order': { mistake: 'reverse-order', turn: -135, move: 0.6 },
    'transposed-unmoved': { mistake: 'transposed', move: 0 },
    'transposed-hidden': { mistake: 'transposed', move: 0, turn: 0 },
  },
  compute: ({ mistake, turn, move }) =>
    compare(
      yard(
        {
          translate: [move, 0, 0],
          rotate: turned(turn),
          scale: [0.8, 0.8, 0.8],
        },
        { eye: [0.6, 1.8, 5.5], raster: {} },
      ),
      [mistake],
      CHIMNEY_TOP,
    ),
  views: [
    {
      ...MISTAKEN,
      draw: ({ wrong, right, found }) =>
        pictureOf(wrong, vertexMark(found), ghostOf(right)),
    },
    {
      ...CORRECT,
      draw: ({ right, expected }) => pictureOf(right, vertexMark(expected)),
    },
  ],

  readouts: (state) => [
    ...firstWrongStep(state, 'world'),
    ...verdict(state.mistake, !!firstDifference(state.found, state.expected)),
  ],
  quotes: ({ found }) => ({ w: found.world[3] }),
  describe: ({ mistake, found, expected }) =>
    describeMistake(mistake, !!firstDifference(found, expected)),
});
