import { defineFigure } from '@/lib/figure/define';
import { angle } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { whereLost } from '@/lib/mistakes/probe';
import { ROOF_CORNER } from '../scenes/house';
import { describeMistake } from './describe-mistake';
import {
  compare,
  mistakeChoice,
  mistakePresets,
  printout,
  CORRECT,
  MISTAKEN,
  pictureOf,
  vertexMark,
  verdict,
} from './gallery';
import { ghostOf } from './ghost';
import { turned, yard } from './yard';

const FROM_ABOVE = { eye: [0, 6.5, 0], up: [0, 0, -1] } as const;

/** On the roof, and in view from both cameras. */
const ROOF_TRIANGLE = { object: 0, triangle: 30 };

export default defineFigure({
  title: 'Five mistakes make one blank picture, but five different printouts.',
  params: {
    mistake: mistakeChoice('blank'),
    turn: angle('Turn', -20, [-60, 20], { tucked: true }),
  },
  presets: mistakePresets('blank'),
  compute({ mistake, turn }) {
    const setup = yard(
      { rotate: turned(turn) },
      mistake === 'along-up' ? FROM_ABOVE : {},
    );
    const comparison = compare(setup, [mistake], ROOF_CORNER);
    return {
      ...comparison,
      loss: whereLost(comparison.wrong, ROOF_TRIANGLE),
    };
  },
  views: [
    {
      ...MISTAKEN,
      draw: ({ wrong, right, found }) =>
        pictureOf(wrong, null, [ghostOf(right), vertexMark(found)]),
    },
    {
      ...CORRECT,
      draw: ({ right, expected }) => pictureOf(right, vertexMark(expected)),
    },
  ],

  readouts: (state) => [
    printout('The roof corner, with the mistake', state),
    facts('The probe, on a triangle of the roof', [
      state.loss &&
        row(state.loss.stage, `lost: ${state.loss.why}`, { tone: 'wrong' }),
    ]),
    ...verdict(state.mistake),
  ],
  quotes: ({ loss, found: { view, screen } }) => ({
    stage: loss?.stage ?? 'none',
    z: view[2],
    stored: screen && Number.isFinite(screen[2]) ? screen[2] : null,
  }),
  describe: ({ mistake }) => describeMistake(mistake),
});
