import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceNormal } from '../math/plane';
import { range } from '../math/scalar';
import { cross, dot, length, polar, scale, subtract } from '../math/vector';
import { render } from '../pipeline/render';
import { backToFront, buildBsp, splitTriangle } from './bsp';
import { perspectiveCamera } from './camera';
import { faceMesh } from './mesh';

const areaOf = (faces) =>
  faces.reduce(
    (sum, { corners: [a, b, c] }) =>
      sum + length(cross(subtract(b, a), subtract(c, a))) / 2,
    0,
  );
const colored = (triangles) =>
  triangles.map((corners, i) => ({
    corners,
    color: [i / 12, 1 - i / 12, i % 2],
  }));
const pointsWithin = (steps) => {
  const coordinate = fc
    .noBias(fc.integer({ min: -steps, max: steps }))
    .map((n) => n / steps);
  return fc.tuple(coordinate, coordinate, coordinate);
};
const point = pointsWithin(1e6);
const eyes = point.filter((p) => length(p) > 0.1).map((p) => scale(p, 4));

const CYCLE = colored(
  range(3).map((i) => {
    const turn = (2 * Math.PI * i) / 3;
    return [
      [...polar(turn, 1.3), -0.3],
      [...polar(turn + 1.9, 1.3), 0.3],
      [...polar(turn + 2.5, 1.3), 0.3],
    ];
  }),
);
const PIERCING = colored([
  [
    [-1, -1, 0],
    [1, -1, 0],
    [0, 1, 0],
  ],
  [
    [0, 0, 1],
    [-0.5, -0.5, -1],
    [0.5, 0.3, -1],
  ],
]);

function picture(faces, eye, depthTest) {
  return render({
    objects: faces.map(({ corners, color }) => ({
      mesh: faceMesh(corners, color),
      material: { shading: 'unlit' },
    })),
    camera: perspectiveCamera(eye, [0, 0, 0], {
      fov: 0.8,
      aspect: 1,
      near: 0.2,
      far: 12,
    }),
    size: [96, 96],
    lighting: { ambient: [1, 1, 1], lights: [] },
    depthTest,
  }).target.colors;
}

function wrongPixels(faces, painted, eye) {
  const expected = picture(faces, eye, true);
  return picture(painted, eye, false).filter(
    (color, i) => color !== expected[i],
  ).length;
}

// Cuts add corners, which snap to the sub-pixel grid and can tip a pixel on an edge.
const SNAPPED = 6;

test('pieces keep their side, winding, payload and total area', async () => {
  // A coarse lattice, so that corners and edges often lie in the plane.
  const corner = pointsWithin(2);
  await fc.assert(
    fc.property(fc.tuple(corner, corner, corner), (corners) => {
      const face = { corners, color: 'red' };
      const { front, on, back } = splitTriangle(face, {
        point: [0.5, 1, 0],
        normal: [1, 0, 0],
      });
      const xs = (faces) => faces.flatMap((f) => f.corners.map(([x]) => x));
      expect(xs(front).every((x) => x > 0.5 - 1e-12)).toBe(true);
      expect(xs(back).every((x) => x < 0.5 + 1e-12)).toBe(true);
      expect(on.length === 1).toBe(xs([face]).every((x) => x === 0.5));
      const pieces = [...front, ...on, ...back];
      expect(areaOf(pieces)).toBeCloseTo(areaOf([face]), 12);
      for (const piece of pieces) {
        expect(piece.color).toBe('red');
        expect(
          dot(faceNormal(...piece.corners), faceNormal(...corners)),
        ).toBeCloseTo(length(faceNormal(...corners)));
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['cyclic', CYCLE],
  ['piercing', PIERCING],
])('%s triangles need cutting, and then paint correctly', async (_, faces) => {
  for (const list of [faces, faces.toReversed()])
    for (const first of range(list.length)) {
      const order = [...list.slice(first), ...list.slice(0, first)];
      expect(wrongPixels(faces, order, [0, 0, 4])).toBeGreaterThan(SNAPPED);
    }
  const tree = buildBsp(faces);
  for (const eye of await fc.sample(eyes, { seed: 1, numRuns: 50 }))
    expect(wrongPixels(faces, backToFront(tree, eye), eye)).toBeLessThanOrEqual(
      SNAPPED,
    );
});

test('random triangles paint as the depth buffer shows them, and keep their area', async () => {
  const triangles = fc.array(fc.tuple(point, point, point), {
    minLength: 3,
    maxLength: 12,
  });
  await fc.assert(
    fc.property(triangles.map(colored), eyes, (faces, eye) => {
      const painted = backToFront(buildBsp(faces), eye);
      expect(areaOf(painted)).toBeCloseTo(areaOf(faces), 9);
      expect(wrongPixels(faces, painted, eye)).toBeLessThanOrEqual(SNAPPED);
    }),
    { seed: 1, endOnFailure: true },
  );
});

test('faces in one plane share a node, and one with no area is left out', () => {
  const [face] = PIERCING;
  const flipped = { corners: face.corners.toReversed() };
  const line = { corners: range(3).map((i) => [i, i, i]) };
  expect(buildBsp([line, face, flipped])).toMatchObject({
    on: [face, flipped],
    front: null,
    back: null,
  });
});
