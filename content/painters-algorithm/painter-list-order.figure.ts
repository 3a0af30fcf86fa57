import { SQUARE } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper } from '@/lib/figure/params';
import { facts, row } from '@/lib/figure/readouts';
import { CUBE, cubeCamera, FACES, GROUND, WIREFRAME } from './cube';
import { painting } from './painting';

export default defineFigure({
  title:
    'Filled in the order of its list, a cube’s far faces cover its near ones.',
  params: {
    faces: stepper('Last face filled', 6, [
      'none',
      ...FACES.map(({ name }) => name),
    ]),
    look: orbit(32, 24),
  },
  presets: { start: { faces: 0 }, two: { faces: 2 }, three: { faces: 3 } },
  views: [
    {
      label: 'In list order',
      size: SQUARE,
      orbit: 'look',
      draw: ({ faces, look }) =>
        painting(
          SQUARE,
          {
            camera: cubeCamera(look, SQUARE),
            solids: [CUBE],
            limit: 2 * faces,
          },
          [GROUND, WIREFRAME],
        ),
    },
    {
      label: 'Correct',
      size: SQUARE,
      orbit: 'look',
      draw: ({ look }) =>
        painting(
          SQUARE,
          { camera: cubeCamera(look, SQUARE), solids: [CUBE], depthTest: true },
          [GROUND, WIREFRAME],
        ),
    },
  ],
  readouts: ({ faces }) => [
    facts(
      'The list of faces',
      FACES.map(({ name, color }, i) =>
        row(
          `${i + 1}. ${name}`,
          { swatch: color },
          { highlight: i + 1 === faces, quiet: i >= faces },
        ),
      ),
    ),
  ],
  describe: ({ faces }) =>
    `A cube with ${faces} of its six faces filled in list order, beside a correct picture. A face later in the list covers an earlier one even when it is further away, so the full list gives what looks like a broken box.`,
});
