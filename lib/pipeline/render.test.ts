import { describe, expect, test } from 'vitest';
import { forAll, vec3 } from '../math/numbers.fixture';
import { placement, scaling } from '../math/transform';
import { perspectiveCamera } from '../scene/camera';
import { transformMesh } from '../scene/mesh';
import { cube, knot } from '../scene/shapes';
import { facesEye } from './cull';
import { coveredRegion } from './rasterize';
import { prepare, render } from './render';
import { BUSY_SHOTS, ndcShot, SHADINGS, sheet } from './shots.fixture';
import { meanDepth } from './sort-keys';
import { pixelIndex, unpackBytes } from './target';

const [RED, BLUE, WHITE, BLACK] = [
  [1, 0, 0],
  [0, 0, 1],
  [1, 1, 1],
  [0, 0, 0],
];
const LENS = { fov: 1, aspect: 1, near: 0.5, far: 20 };
const firstPixel = (shot) => unpackBytes(render(shot).target.colors[0]);
const image = (shot) => [...render(shot).target.colors];
const lit = (objects, eye = [1, 2, 3]) => ({
  objects,
  size: [33, 33],
  camera: perspectiveCamera(eye, [0, 0, 0], LENS),
  lighting: {
    ambient: [0.1, 0.1, 0.1],
    lights: [{ kind: 'directional', toLight: eye, color: [0.4, 0.4, 0.4] }],
  },
});

test('reusing another rendering’s memory changes nothing', () => {
  let spare;
  BUSY_SHOTS.toReversed().forEach(([, busy], i) => {
    const size = [20 + ((7 * i) % 13), 20 - ((5 * i) % 7)];
    const shot = { ...busy, size, objects: busy.objects.slice(i % 3) };
    spare = render(shot, spare);
    const fresh = render(shot);
    expect(spare.target).toEqual(fresh.target);
    expect(spare.frame.order).toEqual(fresh.frame.order);
  });
});

describe.each(SHADINGS)('%s', (shading) => {
  const solid = (z, color) => sheet(z, color, { shading });
  const glass = (z, color) => sheet(z, color, { shading, opacity: 0.5 });

  test('the nearer surface wins in either order, and the first wins a tie', () => {
    const [near, far] = [solid(-0.5, RED), solid(0.5, BLUE)];
    for (const objects of [
      [near, far],
      [far, near],
      [near, solid(-0.5, BLUE)],
    ])
      expect(firstPixel(ndcShot(objects))).toEqual([255, 0, 0, 255]);
    expect(firstPixel({ ...ndcShot([near, far]), depthTest: false })).toEqual([
      0, 0, 255, 255,
    ]);
  });

  // Half the light is byte 188, a third 156 and two thirds 213.
  test('glass blends in linear light and leaves depth alone', () => {
    const shot = ndcShot([solid(0.5, BLUE), glass(0, RED)]);
    expect(firstPixel(shot)).toEqual([188, 0, 188, 255]);
    expect(render(shot).target.depths[0]).toBe(0.75);
    expect(firstPixel(ndcShot([solid(-0.5, BLUE), glass(0, RED)]))).toEqual([
      0, 0, 255, 255,
    ]);
  });

  test('glass over nothing stays see-through', () => {
    expect(firstPixel(ndcShot([glass(0, RED)]))).toEqual([255, 0, 0, 128]);
    expect(firstPixel(ndcShot([glass(0.5, BLUE), glass(0, RED)]))).toEqual([
      213, 0, 156, 192,
    ]);
  });

  test('fog keeps the same share of the light over each unit', () => {
    const centre = (distance) => {
      const { target } = render({
        ...lit([solid(0, WHITE)], [0, 0, distance]),
        lighting: {
          ambient: WHITE,
          lights: [],
          fog: { color: BLACK, clarity: 0.5 },
        },
      });
      return unpackBytes(target.colors[pixelIndex(target, 16, 16)])[0];
    };
    // A half, a quarter and an eighth, as sRGB bytes.
    expect([1, 2, 3].map(centre)).toEqual([188, 137, 99]);
  });

  test.each([
    ['nothing', 'none'],
    ['by winding', 'back'],
    ['by rule', facesEye],
  ])(
    'a mirror matrix draws what a mirrored mesh does, culling %s',
    (_, cull) => {
      const mirror = placement({
        rotate: [0.3, 0.2, 0.1],
        scale: [-1, 1.2, 1],
      });
      const [mesh, material] = [knot(30, 6), { shading }];
      const baked = lit([{ mesh: transformMesh(mesh, mirror), material }]);
      const live = lit([{ mesh, material, worldFromModel: mirror }]);
      expect(image({ ...live, cull })).toEqual(image(baked));
    },
  );
});

test.each(['flat', 'phong'])(
  '%s lights the back of a sheet as it does the front',
  (shading) => {
    const objects = [sheet(0, WHITE, { shading })];
    const behind = image(lit(objects, [0, 0, -1]));
    expect(behind).toEqual(image(lit(objects, [0, 0, 1])));
    expect(unpackBytes(behind[0])).toEqual([188, 188, 188, 255]);
  },
);

test('on a convex solid, every way of hiding the back gives one picture', () =>
  forAll(
    [vec3()],
    (rotate) => {
      const shot = lit([
        { mesh: cube(), worldFromModel: placement({ rotate }) },
      ]);
      const painted = { ...shot, depthTest: false };
      expect(image({ ...painted, cull: 'back' })).toEqual(image(shot));
      expect(image({ ...painted, cull: facesEye })).toEqual(image(shot));
    },
    30,
  ));

test('the painter draws the further sheet first', () => {
  const shot = lit([sheet(0.5, RED), sheet(0, BLUE)], [0, 0, 4]);
  const painted = { ...shot, depthTest: false };
  expect(image({ ...painted, sortKey: meanDepth })).toEqual(image(shot));
  expect(image(painted)).not.toEqual(image(shot));
});

test('culling keeps the faces that it is asked to', () => {
  const kept = (cull) =>
    prepare({ ...lit([{ mesh: cube() }], [0, 0, 5]), cull }).pieceCount;
  const away = (a, b, c) => !facesEye(a, b, c);
  expect([undefined, 'none', 'back', facesEye, away].map(kept)).toEqual([
    12, 12, 2, 2, 10,
  ]);
});

test.each([
  ['near = far', { near: 2, far: 2 }],
  ['near > far', { near: 9, far: 0.1 }],
  ['near = 0', { near: 0 }],
  ['near < 0', { near: -1 }],
  ['no angle', { fov: 0 }],
  ['a straight angle', { fov: Math.PI }],
])(
  'a lens with %s gives finite depths, and stays within the image',
  (_, change) =>
    forAll(
      [vec3(-1, 1)],
      (eye) => {
        const camera = perspectiveCamera(eye, [0, 0, 0], {
          ...LENS,
          ...change,
        });
        for (const depthTest of [true, false]) {
          const { frame, target } = render({
            ...lit([{ mesh: knot(20, 5) }]),
            camera,
            depthTest,
          });
          expect(target.depths.every(Number.isFinite)).toBe(true);
          const { x, y, width, height } = coveredRegion(frame);
          expect(Math.min(x, y, width, height)).toBeGreaterThanOrEqual(0);
          expect(Math.max(x + width, y + height)).toBeLessThanOrEqual(33);
        }
      },
      20,
    ),
);

test('nothing to draw leaves the image clear', () => {
  const point = { mesh: cube(), worldFromModel: scaling([0, 0, 0]) };
  expect(new Set([...image(lit([])), ...image(lit([point]))])).toEqual(
    new Set([0]),
  );
  expect(image({ ...lit([{ mesh: cube() }]), size: [0, 0] })).toEqual([]);
});
