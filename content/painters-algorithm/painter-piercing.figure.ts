import { ground } from '@/lib/drawing/guides';
import { text } from '@/lib/drawing/marks';
import { fixed } from '@/lib/drawing/number-text';
import { orbitCamera } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, slider } from '@/lib/figure/params';
import { facts } from '@/lib/figure/readouts';
import { mean, mix, type Vec2 } from '@/lib/math/vector';
import { checked, painting, wrongRow } from './painting';
import { dartAndTarget, solidOf, type Lettered } from './triangles';

const SIZE: Vec2 = [300, 400];
const GROUND = ground({ radius: 2.4, step: 0.5 });

export default defineFigure({
  title: 'When one triangle passes through another, each is partly in front.',
  params: {
    push: slider('Push B through', 1.1, [0, 1.4], { step: 0.02 }),
    look: orbit(36, 18),
  },
  presets: { apart: { push: 0 } },
  compute({ push, look }) {
    const pair = dartAndTarget(push);
    const [point, ...tail] = pair[1].corners;
    const camera = orbitCamera(look, SIZE, {
      target: [0, 1.3, 0.15],
      radius: 1.55,
    });
    const paint = (triangles: Lettered[], depthTest = false) =>
      painting(SIZE, { camera, solids: triangles.map(solidOf), depthTest }, [
        GROUND,
        text([0.95, 0.3, 0], 'A', { side: 'centre' }),
        text(mix(mean(tail), point, 0.1), 'B', { side: 'centre' }),
      ]);
    return {
      aFirst: checked(paint(pair)),
      bFirst: checked(paint(pair.toReversed())),
      correct: paint(pair, true),
    };
  },
  views: [
    {
      label: 'A, then B',
      size: SIZE,
      orbit: 'look',
      draw: ({ aFirst }) => aFirst.picture,
    },
    {
      label: 'B, then A',
      size: SIZE,
      orbit: 'look',
      draw: ({ bFirst }) => bFirst.picture,
    },
    {
      label: 'Correct',
      size: SIZE,
      orbit: 'look',
      draw: ({ correct }) => correct,
    },
  ],
  readouts: ({ aFirst, bFirst }) => [
    facts('Wrong pixels', [
      wrongRow(aFirst.wrong, 'A, then B'),
      wrongRow(bFirst.wrong, 'B, then A'),
    ]),
  ],
  quotes: ({ aFirst, bFirst }) => ({
    aFirst: aFirst.wrong,
    bFirst: bFirst.wrong,
  }),
  describe: ({ aFirst, bFirst }) =>
    `Triangle B points at triangle A like a dart. ${aFirst.wrong > 0 && bFirst.wrong > 0 ? 'Part of each is in front of the other, so both orders fail' : 'From here, one order is right'}. With A painted first ${fixed(aFirst.wrong, 1)}% of the pixels are wrong, and with B first ${fixed(bFirst.wrong, 1)}%.`,
});
