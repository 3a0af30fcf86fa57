import { CONVENTIONS } from '@/lib/conventions/apis';
import { axesFromBook } from '@/lib/conventions/axes';
import { axes, ground } from '@/lib/drawing/guides';
import { arrow, polygon, text } from '@/lib/drawing/marks';
import {
  orbitCamera,
  scene,
  SQUARE,
  type Staging,
} from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { orbit, stepper } from '@/lib/figure/params';
import { facts, row, table } from '@/lib/figure/readouts';
import { scaling, transformPoint } from '@/lib/math/transform';
import { mean, mix, type Vec3 } from '@/lib/math/vector';
import { facesEye } from '@/lib/pipeline/cull';
import { cameraIn } from '@/lib/scene/in-convention';
import { moveVertices, transformMesh, type Mesh } from '@/lib/scene/mesh';
import { HOUSE } from '../scenes/house';
import { WALL_TRIANGLE, windingSeenBy } from './winding';

const FRAMING = { target: [0, 1.05, 0], radius: 1.9 } as const;
const LEFT_HANDED = CONVENTIONS.unity;
const NEGATE_Z = axesFromBook(LEFT_HANDED.world);
const negateZ = (place: Vec3) => transformPoint(NEGATE_Z, place);
const NAMES = ['a', 'b', 'c'];

const STEPS = [
  {
    name: 'Copy the numbers',
    mesh: HOUSE,
    corners: WALL_TRIANGLE,
    outcome: 'a mirror image',
  },
  {
    name: 'Negate every z',
    mesh: moveVertices(HOUSE, negateZ),
    corners: WALL_TRIANGLE.map(negateZ),
    outcome: 'inside out',
  },
  {
    name: 'Reverse every triangle',
    mesh: transformMesh(HOUSE, NEGATE_Z),
    corners: WALL_TRIANGLE.map(negateZ).toReversed(),
    outcome: 'as it should be',
  },
];

function draw(
  staging: Staging,
  mesh: Mesh,
  corners: readonly Vec3[],
  zLength = 1.9,
) {
  const solids = [{ name: 'the house', mesh, edges: 'creases' }] as const;
  const style = { tone: 'accent', term: 'triangle' } as const;
  return scene(SQUARE, { ...staging, solids }, [
    ground({ radius: 3 }),
    axes(scaling([1.7, 2.4, zLength])),
    polygon(corners, { ...style, width: 0, fill: 'glow', fillOpacity: 0.25 }),
    polygon(corners, { tone: 'stage', width: 5, opacity: 0.8 }),
    corners.map((corner, i) => [
      arrow(corner, corners[(i + 1) % 3], style),
      text(mix(mean(corners), corner, 1.22), NAMES[i], {
        ...style,
        side: 'centre',
      }),
    ]),
  ]);
}

export default defineFigure({
  title:
    'The same numbers make a mirror image in left-handed axes. Undoing that takes two steps.',
  params: {
    step: stepper(
      'Step',
      0,
      STEPS.map(({ name }) => name),
      { seconds: 1.5 },
    ),
    look: orbit(32, 20),
  },
  presets: { negated: { step: 1 }, reversed: { step: 2 } },
  compute({ step, look: [turn, tilt] }) {
    const ours = orbitCamera([turn, tilt], SQUARE, FRAMING);
    // An eye with our numbers stands where ours would with its z negated.
    const placed =
      step === 0 ? orbitCamera([180 - turn, tilt], SQUARE, FRAMING) : ours;
    const theirs = cameraIn(LEFT_HANDED, placed);
    return {
      ...STEPS[step],
      ours,
      theirs,
      winding: windingSeenBy(theirs, STEPS[step].corners),
    };
  },
  views: [
    {
      label: 'Right-handed',
      size: SQUARE,
      orbit: 'look',
      draw: ({ ours }) =>
        draw({ camera: ours, cull: 'back' }, HOUSE, WALL_TRIANGLE),
    },
    {
      label: 'Left-handed',
      size: SQUARE,
      draw: ({ step, theirs, mesh, corners }) =>
        draw(
          { camera: theirs, cull: (a, b, c) => !facesEye(a, b, c) },
          mesh,
          corners,
          // Once z points away, it must be longer to show behind the house.
          step > 0 ? 5 : undefined,
        ),
    },
  ],
  readouts: ({ corners, winding, outcome }) => [
    table(
      'The triangle in the left-handed program',
      ['x', 'y', 'z'],
      corners.map((corner, i) => row(NAMES[i], corner)),
    ),
    facts('That program keeps clockwise triangles', [
      row('this one runs', winding, { term: 'triangle' }),
      row('so it is', winding === LEFT_HANDED.fronts ? 'drawn' : 'culled'),
      row('the house is', outcome),
    ]),
  ],
  quotes: ({ winding }) => ({ winding }),
  describe: ({ name, winding, outcome }) =>
    `A house in right-handed and left-handed axes. ${name}: the second house is ${outcome}, and a triangle of its front wall runs ${winding}.`,
});
