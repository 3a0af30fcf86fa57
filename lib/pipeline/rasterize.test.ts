import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, forAll, real, vec3 } from '../math/numbers.fixture';
import { hitPlane } from '../math/plane';
import { range } from '../math/scalar';
import { placement } from '../math/transform';
import { polar } from '../math/vector';
import { perspectiveCamera, sightLine } from '../scene/camera';
import { bytesOf } from '../scene/color';
import { createMesh, faceMesh } from '../scene/mesh';
import { cube, sphere } from '../scene/shapes';
import { coveredRegion, rasterize } from './rasterize';
import { prepare, render } from './render';
import { BUSY_SHOTS, ndcShot } from './shots.fixture';
import { createTarget, pixelIndex, unpackBytes, wholeImage } from './target';

const SIDE = 32;
const SIZE = [SIDE, SIDE];
const ONCE = Array(SIDE * SIDE).fill(1);
const fromPixels = ([x, y]) => [(2 * x) / SIDE - 1, 1 - (2 * y) / SIDE, 0];

/** How many of the shot's pieces take each pixel. */
function coverage(shot) {
  const frame = prepare(shot);
  const counts = Array(SIDE * SIDE).fill(0);
  for (const piece of frame.order) {
    const target = createTarget(wholeImage(SIZE), 1);
    rasterize(frame, target, Uint32Array.of(piece));
    target.colors.forEach((color, i) => (counts[i] += color ? 1 : 0));
  }
  return counts;
}

/** Whole numbers only. A nudge right, and a far smaller one down, settles ties as the top-left rule does. */
function exactCoverage(corners) {
  const FINE = 2n ** 60n;
  const exact = (value) => BigInt(value * 256) * FINE;
  const points = corners.map((corner) => corner.map(exact));
  return range(SIDE * SIDE).map((i) => {
    const x = exact((i % SIDE) + 0.5) + 2n ** 30n;
    const y = exact(Math.floor(i / SIDE) + 0.5) + 1n;
    const crossings = points.filter(([ax, ay], k) => {
      const [bx, by] = points[(k + 1) % 3];
      if (ay > y === by > y) return false;
      return (x - ax) * (by - ay) < (bx - ax) * (y - ay) === by > ay;
    });
    return crossings.length % 2;
  });
}

describe.each([
  ['half-pixel', 2, SIDE],
  ['half-pixel', 2, 4],
  ['sub-pixel', 256, SIDE],
  ['sub-pixel', 256, 3],
])('corners on a %s grid (1/%i), up to %i pixels apart', (_, steps, reach) => {
  const coordinate = real(0, reach).map((v) => Math.round(v * steps) / steps);
  const corner = fc.tuple(coordinate, coordinate);

  test.each(['flat', 'gouraud'])(
    '%s coverage equals exact ray casting',
    (shading) =>
      forAll([corner, corner, corner], (...corners) => {
        const mesh = faceMesh(corners.map(fromPixels));
        expect(
          coverage(ndcShot([{ mesh, material: { shading } }], SIZE)),
        ).toEqual(exactCoverage(corners));
      }),
  );
});

describe('every pixel is taken exactly once by', () => {
  test('a fan whose hub and spokes lie on pixel centres', () =>
    forAll(
      [fc.nat(SIDE - 1), fc.nat(SIDE - 1), fc.integer({ min: 1, max: 5 })],
      (x, y, eighth) => {
        const spokes = 8 * eighth;
        const rim = range(spokes).map((i) =>
          polar((2 * Math.PI * i) / spokes, 99),
        );
        const mesh = createMesh(
          [[0, 0], ...rim].map(([dx, dy]) =>
            fromPixels([x + 0.5 + dx, y + 0.5 + dy]),
          ),
          range(spokes).map((i) => [0, 1 + i, 1 + ((i + 1) % spokes)]),
        );
        expect(coverage(ndcShot([{ mesh }], SIZE))).toEqual(ONCE);
      },
      40,
    ));

  test('a jittered grid of mixed windings', async () => {
    const nudge = fc.integer({ min: -2, max: 2 }).map((n) => n / 2);
    const cell = fc.tuple(nudge, nudge, fc.boolean());
    await forAll(
      [fc.array(cell, { minLength: 64, maxLength: 64 })],
      (cells) => {
        const vertices = cells.map(([dx, dy], i) =>
          fromPixels([5 * (i % 8) - 1.5 + dx, 5 * (i >> 3) - 1.5 + dy]),
        );
        const triangles = range(56)
          .filter((i) => i % 8 < 7)
          .flatMap((i) =>
            cells[i][2]
              ? [
                  [i, i + 1, i + 9],
                  [i, i + 8, i + 9],
                ]
              : [
                  [i, i + 8, i + 1],
                  [i + 1, i + 8, i + 9],
                ],
          );
        const mesh = createMesh(vertices, triangles);
        expect(coverage(ndcShot([{ mesh }], SIZE))).toEqual(ONCE);
      },
      30,
    );
  });

  test.each([
    ['cube', cube()],
    ['sphere', sphere(9, 6)],
  ])('a %s seen from inside, cut by the frustum', (_, mesh) =>
    forAll(
      [vec3(-0.4, 0.4), vec3(), vec3(), real(0.5, 2.8)],
      (eye, target, rotate, fov) => {
        const lens = { fov, aspect: 1, near: 0.01, far: 9 };
        const shot = ndcShot(
          [{ mesh, worldFromModel: placement({ rotate }) }],
          SIZE,
        );
        const camera = perspectiveCamera(eye, target, lens);
        expect(coverage({ ...shot, camera })).toEqual(ONCE);
      },
    ),
  );
});

test('colour and depth are those of the point that each pixel looks at', () => {
  const lens = { fov: 1, aspect: 1, near: 0.1, far: 5 };
  const camera = perspectiveCamera([0.5, 0.3, 0.9], [0.5, 0, 0.6], lens);
  const floor = faceMesh([
    [-9, 0, 9],
    [9, 0, 9],
    [0, 0, -9],
  ]);
  const mesh = { ...floor, colors: floor.positions };
  const { target } = render({
    ...ndcShot([{ mesh, material: { shading: 'unlit' } }], SIZE),
    camera,
  });
  target.colors.forEach((packed, i) => {
    const ndc = fromPixels([(i % SIDE) + 0.5, Math.floor(i / SIDE) + 0.5]);
    const hit = hitPlane(sightLine(camera, ndc), {
      point: [0, 0, 0],
      normal: [0, 1, 0],
    });
    const wanted = bytesOf(hit);
    for (const channel of range(3))
      expect(
        Math.abs(unpackBytes(packed)[channel] - wanted[channel]),
      ).toBeLessThan(2);
    const depth = (0.3 - hit[1] + 0.9 - hit[2]) / Math.SQRT2;
    expectClose(
      target.depths[i],
      (1 / 0.1 - 1 / depth) / (1 / 0.1 - 1 / 5),
      1e-4,
    );
  });
});

test.each(BUSY_SHOTS)(
  '%s: any region equals that part of the whole',
  async (_, shot) => {
    const { frame, target: whole } = render({ ...shot, size: [96, 72] });
    const check = (x, y, width, height) => {
      const part = createTarget({ x, y, width, height }, 1);
      rasterize(frame, part);
      const places = range(width * height).map((i) =>
        pixelIndex(whole, x + (i % width), y + Math.floor(i / width)),
      );
      expect([...part.colors]).toEqual(places.map((i) => whole.colors[i]));
      expect([...part.depths]).toEqual(places.map((i) => whole.depths[i]));
    };
    for (const band of range(8)) check(0, 9 * band, 96, 9);
    await forAll([fc.nat(48), fc.nat(36), fc.nat(48), fc.nat(36)], check, 10);
  },
);

test('the covered region is the box round the pixel centres in reach', () => {
  const mesh = faceMesh(
    [
      [2.4, 3.6],
      [9.6, 3.6],
      [5, 20.4],
    ].map(fromPixels),
  );
  expect(coveredRegion(prepare(ndcShot([{ mesh }], SIZE)))).toEqual({
    x: 2,
    y: 4,
    width: 8,
    height: 16,
  });
  expect(coveredRegion(prepare(ndcShot([])))).toEqual(wholeImage([0, 0]));
});
