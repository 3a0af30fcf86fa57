import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, orbit } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { compose } from '@/lib/math/matrix';
import type { Mat4 } from '@/lib/math/spaces';
import { placement, scaling } from '@/lib/math/transform';
import { subtract, type Vec2, type Vec3 } from '@/lib/math/vector';
import { boundingBox } from '@/lib/scene/bounds';
import { fitInCube } from '@/lib/scene/framing';
import { paint, transformMesh, type Mesh } from '@/lib/scene/mesh';
import { box, cube } from '@/lib/scene/shapes';
import { PAINT } from '../scenes/paints';
import { TEAPOT } from '../scenes/teapot';
import { TOY_PLANE } from '../scenes/toy-plane';
import { BELL_TOWER } from '../scenes/village';

/** A model as it might arrive in a file: in its own units, and anywhere. */
function stored(original: Mesh, size: number, translate: Vec3) {
  const mesh = transformMesh(
    original,
    placement({ translate, scale: [size, size, size] }),
  );
  const bounds = boundingBox(mesh);
  return { mesh, bounds, crate: box(bounds.low, bounds.high) };
}

const MODELS = {
  teapot: stored(paint(TEAPOT, PAINT.clay), 40, [300, 31.5, 0]),
  plane: stored(TOY_PLANE, 0.1, [0, 0.5, 0]),
  tower: stored(BELL_TOWER.solid.mesh, 1, [40, 0, -25]),
};
const WIRE = { faces: false, edges: 'creases', behind: 'hide' } as const;
const CUBE: Solid = {
  ...WIRE,
  mesh: cube(),
  tone: 'faint',
  dash: true,
  term: 'cube',
  prop: true,
};

function inCube(model: keyof typeof MODELS, worldFromModel: Mat4, look: Vec2) {
  const { mesh, crate } = MODELS[model];
  const shading = model === 'teapot' ? 'gouraud' : 'flat';
  return scene(SQUARE, {
    camera: orbitCamera(look, SQUARE, { radius: 1.85 }),
    solids: [
      { name: `the ${model}`, mesh, worldFromModel, material: { shading } },
      CUBE,
      { ...WIRE, mesh: crate, worldFromModel, tone: 'other', term: 'box' },
    ],
  });
}

export default defineFigure({
  title: 'To keep its shape, a model must be scaled equally along every axis.',
  params: {
    model: choice('Model', 'teapot', {
      teapot: 'Teapot',
      plane: 'Plane',
      tower: 'Tower',
    }),
    look: orbit(24, 16, [-85, 85]),
  },
  presets: { tower: { model: 'tower' } },
  compute({ model }) {
    const { bounds } = MODELS[model];
    const sides = subtract(bounds.high, bounds.low);
    const longest = Math.max(...sides);
    const [x, y, z] = sides.map((side) => longest / side);
    const even = fitInCube(bounds);
    return { bounds, sides, even, uneven: compose(scaling([x, y, z]), even) };
  },
  views: [
    {
      label: 'One factor each',
      size: SQUARE,
      orbit: 'look',
      draw: ({ model, uneven, look }) => inCube(model, uneven, look),
    },
    {
      label: 'One factor for all',
      size: SQUARE,
      orbit: 'look',
      draw: ({ model, even, look }) => inCube(model, even, look),
    },
  ],
  readouts({ bounds, sides, even, uneven }) {
    const factors = (fit: Mat4) => [0, 1, 2].map((axis) => fit[axis][axis]);
    const columns = ['x', 'y', 'z'];
    return [
      table('The bounding box, in the file’s units', columns, [
        row('lowest', bounds.low),
        row('highest', bounds.high),
        row('side', sides, { tone: 'other', term: 'box' }),
      ]),
      table(
        'Scale by',
        columns,
        [
          row('one each', factors(uneven)),
          row('one for all', factors(even), { highlight: true }),
        ],
        4,
      ),
    ];
  },
  quotes: ({ sides, even }) => ({
    longest: Math.max(...sides),
    factor: even[0][0],
  }),
  describe: ({ model, sides }) =>
    `A ${model} whose box measures ${tuple(sides)}, fitted into a cube in two ways. With a factor for each axis it fills the cube, but is pulled out of shape. With one factor for all it keeps its shape, and only its longest side reaches across.`,
});
