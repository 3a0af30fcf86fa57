import { axes, ground } from '@/lib/drawing/guides';
import { point } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { scene, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper } from '@/lib/figure/params';
import { product, row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import { clamp, lerp } from '@/lib/math/scalar';
import {
  homogeneous,
  rotationX,
  scaling,
  transformPoint,
  translation,
} from '@/lib/math/transform';
import type { Vec2 } from '@/lib/math/vector';
import { vertexCount } from '@/lib/scene/mesh';
import { HOUSE, HOUSE_GHOST, ROOF_CORNER } from '../scenes/house';
import { linkArrow, storyboard, type Link, type Panel } from './storyboard';

const SIZE: Vec2 = [600, 440];
const STEPS = [
  'nothing yet',
  'move 2 along x',
  'turn 2 radians about x',
  'halve the height',
];
const PRODUCTS = ['the identity', 'T', 'R·T', 'S·R·T'];
/** Multiplications in a 4×4 times a vector, and in a 4×4 times a 4×4. */
const COST = { vector: 4 * 4, matrix: 4 * 4 * 4 };

/** The house as stored and after each step, round three sides of the view. */
const PANELS: Panel[] = [
  { pixel: [105, 116], middle: [0.1, 0.85, 0] },
  { pixel: [130, 345], middle: [1.15, 0.85, 0] },
  { pixel: [470, 315], middle: [1.3, -0.2, 0.5] },
  { pixel: [470, 100], middle: [1.3, 0, 0.5] },
];
const LEGS: Link[] = [
  { from: [105, 195], to: [105, 255], label: 'T: move', side: 'e' },
  { from: [262, 350], to: [352, 350], label: 'R: turn', side: 'n' },
  { from: [505, 232], to: [505, 172], label: 'S: scale', side: 'w' },
];
/** From the stored house straight to the one after two steps, or three. */
const SHORTCUTS: Partial<Record<number, Link>> = {
  2: { from: [200, 150], to: [355, 265], label: 'R·T at once', side: 'ne' },
  3: { from: [205, 100], to: [355, 100], label: 'S·R·T at once', side: 'n' },
};

/** The product of the steps done by a given time, the last of them perhaps in part. */
function productAt(time: number) {
  const done = (step: number) => clamp(time - step, 0, 1);
  return compose(
    scaling([1, lerp(1, 0.5, done(2)), 1]),
    rotationX(2 * done(1)),
    translation([2 * done(0), 0, 0]),
  );
}

const cornerAt = (time: number) => transformPoint(productAt(time), ROOF_CORNER);

export default defineFigure({
  title:
    'Three matrices in turn, or their product once: the house ends up the same.',
  params: {
    step: stepper('Done', 3, STEPS, { glide: true, seconds: 1.3 }),
    look: orbit(26, 16, [-20, 35]),
  },
  compute: ({ step }) => ({
    m: productAt(step),
    corner: cornerAt(step),
    latest: Math.ceil(step),
  }),
  views: [
    {
      size: SIZE,
      orbit: 'look',
      draw({ step, look, latest }) {
        const { camera, frames } = storyboard(PANELS, latest, look, SIZE);
        const placed = frames.map((frame, stage) =>
          compose(frame, productAt(stage === latest ? step : stage)),
        );
        const solids = placed.map((worldFromModel, stage): Solid =>
          stage > latest
            ? { ...HOUSE_GHOST, worldFromModel }
            : {
                name: 'the house',
                mesh: HOUSE,
                worldFromModel,
                edges: 'creases',
                prop: stage < latest,
              },
        );
        const shortcut = SHORTCUTS[latest];
        return scene(SIZE, { camera, solids }, [
          frames.map((matrix, stage) => [
            ground({
              matrix,
              radius: 2.2,
              centre: [PANELS[stage].middle[0], 0, 0],
            }),
            axes(matrix, { width: 1.5, names: stage === 1 ? undefined : [] }),
            stage <= latest &&
              point(transformPoint(placed[stage], ROOF_CORNER), {
                tone: 'accent',
                behind: 'dim',
                term: 'corner',
              }),
          ]),
          LEGS.map((leg, i) =>
            linkArrow(leg, {
              tone: 'accent',
              term: 'steps',
              opacity: i < latest ? 1 : 0.45,
            }),
          ),
          shortcut &&
            linkArrow(shortcut, { tone: 'other', term: 'product', width: 5 }),
        ]);
      },
    },
  ],
  readouts: ({ step, m, latest }) => [
    table(
      'The corner, one step at a time',
      ['x', 'y', 'z'],
      ['as stored', 'after T', 'after R', 'after S'].map((name, i) =>
        row(name, cornerAt(i), { highlight: i === step, quiet: i > step }),
      ),
    ),
    product('M', m, homogeneous(ROOF_CORNER), {
      label: `In one go, by ${PRODUCTS[latest]}`,
    }),
  ],
  quotes: ({ corner }) => ({
    corner,
    stored: ROOF_CORNER,
    vertices: vertexCount(HOUSE),
    separately: 3 * COST.vector * vertexCount(HOUSE),
    together: 2 * COST.matrix + COST.vector * vertexCount(HOUSE),
  }),
  describe: ({ latest, corner }) =>
    latest === 0
      ? `A house as it is stored, with a roof corner at ${tuple(corner)}, about to be moved, turned and squashed.`
      : `A house is drawn as stored, and again after each step: ${STEPS.slice(1, latest + 1).join(', ')}. They take its roof corner from ${tuple(ROOF_CORNER)} to ${tuple(corner)}. The one matrix ${PRODUCTS[latest]} takes it straight there.`,
});
