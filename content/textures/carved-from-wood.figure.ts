import { point } from '@/lib/drawing/marks';
import { tuple } from '@/lib/drawing/number-text';
import { orbitCamera, scene, SQUARE, type Solid } from '@/lib/drawing/picture';
import { defineFigure } from '@/lib/figure/define';
import { choice, playable, slider } from '@/lib/figure/params';
import { row, table } from '@/lib/figure/readouts';
import { radians } from '@/lib/math/scalar';
import type { Mat4 } from '@/lib/math/spaces';
import { placement, transformPoint } from '@/lib/math/transform';
import { dot, mix, type Vec3 } from '@/lib/math/vector';
import { rgb } from '@/lib/scene/color';
import { transformMesh, verticesOf, type Mesh } from '@/lib/scene/mesh';
import { normalsOf } from '@/lib/scene/normals';
import { box } from '@/lib/scene/shapes';
import { woodGrain } from '@/lib/scene/wood';
import { TEAPOT } from '../scenes/teapot';

const WOOD = {
  pattern: woodGrain,
  colors: [rgb('#e8bd82'), rgb('#7c4524')],
} as const;
const MATERIAL = { shading: 'gouraud', texture: WOOD } as const;
const CAMERA = orbitCamera([38, 22], SQUARE, {
  target: [0, 0.12, 0],
  radius: 2.15,
  fov: 18,
});

const [LOW, HIGH]: Vec3[] = [
  [-1.62, -1, -1.02],
  [1.62, 0.8, 1.02],
];
const TIMBER = box(LOW, HIGH);
const OFFCUT = box(LOW, [HIGH[0], -0.79, HIGH[2]]);

/** The wood that the grain belongs to: its outline, and a slice left uncarved. */
const timber = (worldFromModel?: Mat4): Solid[] => [
  { mesh: OFFCUT, worldFromModel, material: MATERIAL, prop: true },
  {
    mesh: TIMBER,
    worldFromModel,
    faces: false,
    edges: 'creases',
    tone: 'other',
    width: 1.25,
    behind: 'hide',
    term: 'timber',
    prop: true,
  },
];

function carving(mesh: Mesh) {
  const reach = (vertex: Vec3) => dot(vertex, [0.3, 0.6, 1]);
  const spot = verticesOf(mesh).reduce((best, one) =>
    reach(one) > reach(best) ? one : best,
  );
  return { mesh: { ...mesh, normals: normalsOf(mesh) }, spot };
}
const SHAPES = {
  block: carving(box([-1.1, -0.79, -0.8], [1.1, 0.6, 0.8])),
  teapot: carving(TEAPOT),
};
const grainAt = (place: Vec3) => ({
  swatch: mix(...WOOD.colors, woodGrain(...place)),
});

export default defineFigure({
  title: 'Ask in model space, and the grain travels with the carving.',
  params: {
    shape: choice('Carve', 'teapot', { block: 'A block', teapot: 'A teapot' }),
    move: playable(slider('Move', 0.74, [0, 1], { step: 0.01 }), 4),
  },
  presets: {
    block: { shape: 'block', move: 0 },
    home: { move: 0 },
    moved: { move: 1 },
  },
  compute({ shape, move }) {
    const { mesh, spot } = SHAPES[shape];
    const worldFromModel = placement({
      translate: [0, 0.25 * move, 0],
      rotate: [0, radians(85 * move), 0],
    });
    const world: Vec3 = transformPoint(worldFromModel, spot);
    return {
      mesh,
      spot,
      world,
      worldFromModel,
      dot: point(world, { tone: 'accent', term: 'spot' }),
    };
  },
  views: [
    {
      label: 'Asked in model space',
      size: SQUARE,
      draw: ({ mesh, worldFromModel, dot }, size) =>
        scene(
          size,
          {
            camera: CAMERA,
            solids: [
              { name: 'the carving', mesh, worldFromModel, material: MATERIAL },
              ...timber(worldFromModel),
            ],
          },
          dot,
        ),
    },
    {
      label: 'Asked in world space',
      size: SQUARE,
      // With the move baked into the mesh, the texture is asked about world positions.
      draw: ({ mesh, worldFromModel, dot }, size) =>
        scene(
          size,
          {
            camera: CAMERA,
            solids: [
              {
                name: 'the carving',
                mesh: transformMesh(mesh, worldFromModel),
                material: MATERIAL,
              },
              ...timber(),
            ],
          },
          dot,
        ),
    },
  ],
  readouts: ({ spot, world }) => [
    table(
      'The dot',
      ['x', 'y', 'z', 'wood'],
      [
        row('model', [...spot, grainAt(spot)], { term: 'spot' }),
        row('world', [...world, grainAt(world)], { term: 'spot' }),
      ],
    ),
  ],
  quotes: ({ spot, world }) => ({ model: spot, world }),
  describe: ({ shape, spot, world }) =>
    `A ${shape} carved from a length of timber, and then lifted and turned, twice. Asked in model space, the timber goes with it: a dot on it is always at ${tuple(spot)}, and keeps its grain. Asked in world space, the timber stays behind: the dot is now at ${tuple(world)}, and shows whatever grain is there.`,
});
