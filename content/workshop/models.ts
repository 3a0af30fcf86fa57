import { range, spread } from '@/lib/math/scalar';
import { rotationX, rotationY, scaling } from '@/lib/math/transform';
import {
  add,
  distance,
  mix,
  scale,
  type Vec2,
  type Vec3,
} from '@/lib/math/vector';
import type { Rgb } from '@/lib/scene/color';
import { creaseEdges } from '@/lib/scene/edges';
import {
  faceMesh,
  mergeMeshes,
  paint,
  transformMesh,
  triangleCount,
  tripleAt,
  verticesOf,
  type Mesh,
} from '@/lib/scene/mesh';
import { box, lathe } from '@/lib/scene/shapes';
import { LAWN } from '../debugging/yard';
import { PAINT } from '../scenes/paints';

// Faces are small and none lies on another, so that sorting them very nearly works.

/** Three tiles by two, from a corner along two edges, with a colour for each. */
function panel(
  corner: Vec3,
  across: Vec3,
  up: Vec3,
  colorOf: (tile: number) => Rgb,
): Mesh {
  const at = (i: number, j: number) =>
    add(corner, add(scale(across, i / 3), scale(up, j / 2)));
  return mergeMeshes(
    range(6).map((tile) => {
      const [i, j] = [tile % 3, Math.floor(tile / 3)];
      return faceMesh(
        [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)],
        colorOf(tile),
      );
    }),
  );
}

const turned = (mesh: Mesh, quarters: number) =>
  transformMesh(mesh, rotationY((quarters * Math.PI) / 2));

const wall = (side: number) =>
  panel([-0.9, 0, 0.9], [1.8, 0, 0], [0, 1.1, 0], (tile) =>
    side === 0 && tile % 3 === 0
      ? PAINT.timber
      : tile === (side ? 4 : 5)
        ? PAINT.glass
        : PAINT.plaster,
  );

const GABLE_AND_SLOPE = mergeMeshes([
  faceMesh(
    [
      [-0.9, 1.1, 0.9],
      [0.9, 1.1, 0.9],
      [0, 1.8, 0.9],
    ],
    PAINT.plaster,
  ),
  panel([0.9, 1.1, 0.9], [0, 0, -1.8], [-0.9, 0.7, 0], () => PAINT.slate),
]);

const HOUSE = mergeMeshes([
  ...range(4).map((side) => turned(wall(side), side)),
  GABLE_AND_SLOPE,
  turned(GABLE_AND_SLOPE, 2),
  box([0.4, 1.2, -0.6], [0.68, 2, -0.32], PAINT.brick),
]);

const TOWER = mergeMeshes([
  paint(
    lathe(
      spread(0, 1, 4).map((t) => mix<Vec2>([0.4, 2.1], [0.65, 0], t)),
      8,
    ),
    PAINT.brick,
  ),
  paint(
    lathe(
      [
        [0, 2.75],
        [0.4, 2.1],
      ],
      8,
    ),
    PAINT.slate,
  ),
]);

/** They turn about x. */
const SAILS = mergeMeshes([
  box([-0.3, -0.07, -0.07], [0.1, 0.07, 0.07], PAINT.timber),
  ...range(4).map((i) =>
    transformMesh(
      box([0, 0.1, -0.05], [0.04, 1.3, 0.3], PAINT.plaster),
      rotationX((i * Math.PI) / 2),
    ),
  ),
]);

const rounded = (numbers: readonly number[]) =>
  numbers.map((value) => Number(value.toFixed(3)));

function asLists(mesh: Mesh) {
  const triangles = range(triangleCount(mesh)).map((i) =>
    tripleAt(mesh.indices, i),
  );
  return {
    vertices: verticesOf(mesh).map(rounded),
    triangles,
    colors: triangles.map(([first]) =>
      rounded(tripleAt(mesh.colors ?? [], first)),
    ),
  };
}

/** Dots along a mesh's creases. Its bare vertices would not look like anything. */
function dotted(mesh: Mesh) {
  const vertices = verticesOf(mesh);
  return creaseEdges(mesh).flatMap((edge) => {
    const [a, b] = edge.map((index) => vertices[index]);
    const gaps = Math.ceil(distance(a, b) / 0.12);
    return range(gaps + 1).map((i) => rounded(mix(a, b, i / gaps)));
  });
}

const MESHES = {
  HOUSE,
  TOWER,
  SAILS,
  LAWN: transformMesh(LAWN.mesh, scaling([2.2, 1, 2.2])),
  NOTHING: mergeMeshes([]),
};

/** The meshes as JavaScript: plain lists, frozen so that changing one by accident is an error. */
export const MODELS = [
  `const frozen = (value) => {
  if (typeof value === 'object') Object.values(value).forEach(frozen);
  return Object.freeze(value);
};`,
  `const HOUSE_DOTS = frozen(${JSON.stringify(dotted(HOUSE))});`,
  ...Object.entries(MESHES).map(
    ([name, mesh]) =>
      `const ${name} = frozen(${JSON.stringify(asLists(mesh))});`,
  ),
].join('\n');
