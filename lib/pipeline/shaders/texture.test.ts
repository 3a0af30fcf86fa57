import { describe, expect, test } from 'vitest';
import { inspectPixel } from '../../inspect/pixel';
import {
  angle,
  expectClose,
  forAll,
  real,
  vec3,
} from '../../math/numbers.fixture';
import { faceNormal, hitPlane } from '../../math/plane';
import { range } from '../../math/scalar';
import {
  placement,
  scaling,
  transformDirection,
  transformPoint,
} from '../../math/transform';
import { distance, scale } from '../../math/vector';
import { slopeMap } from '../../scene/bump';
import { perspectiveCamera, sightLine } from '../../scene/camera';
import { faceMesh } from '../../scene/mesh';
import { cube } from '../../scene/shapes';
import { createImage, imageTexture } from '../../scene/texture';
import { moveUvs } from '../../scene/unwrap';
import { prepare, render } from '../render';
import { ndcShot, SHADINGS, sheet } from '../shots.fixture';
import { unpackBytes } from '../target';
import { SAMPLERS } from './sample';

const WHITE = [1, 1, 1];
const LENS = { fov: 1, aspect: 1, near: 0.5, far: 50 };
const NOISY = createImage(8, 4, (u, v) => [u, v, (97 * u * v) % 1]);
const winnerAt = (shot, pixel) => inspectPixel(prepare(shot), pixel).winner;

function sample(texture, place) {
  const lookups = {
    places: new Float64Array(place),
    colors: new Float64Array(3),
  };
  SAMPLERS[texture.filter](texture, lookups, 1);
  return [...lookups.colors];
}

describe.each([
  ['repeat', (i, size) => ((i % size) + size) % size],
  ['clamp', (i, size) => Math.min(Math.max(i, 0), size - 1)],
])('%s', (wrap, inside) => {
  /** Sums a kernel over the endless plane of texels. */
  const convolve = ({ width, height, texels }, u, v, kernel) =>
    range(3).map((channel) => {
      let sum = 0;
      for (let row = -20; row < 20; row++)
        for (let column = -30; column < 30; column++)
          sum +=
            kernel(u * width - column - 0.5) *
            kernel(v * height - row - 0.5) *
            texels[
              3 * (inside(row, height) * width + inside(column, width)) +
                channel
            ];
      return sum;
    });
  const square = (gap) => Number(gap >= -0.5 && gap < 0.5);
  const tent = (gap) => Math.max(1 - Math.abs(gap), 0);

  test('the filters are a square, a tent, and a blend of two tents', () =>
    forAll([real(-3, 3), real(-3, 3), real(0, 2.999)], (u, v, level) => {
      const at = (filter) =>
        sample(imageTexture(NOISY, wrap, filter), [u, v, level]);
      expectClose(at('nearest'), convolve(NOISY, u, v, square));
      expectClose(at('bilinear'), convolve(NOISY, u, v, tent));
      const blend = imageTexture(NOISY).levels.map((image, i) =>
        scale(convolve(image, u, v, tent), tent(level - i)),
      );
      expectClose(
        at('trilinear'),
        range(3).map((i) => blend.reduce((sum, one) => sum + one[i], 0)),
      );
    }));
});

describe.each(SHADINGS)('%s', (shading) => {
  const stripes = createImage(2, 1, (u) => (u < 0.5 ? [0, 0, 0] : WHITE));
  const pixel = (material, fog) => {
    const shot = ndcShot(
      [sheet(-1, [1, 1, 0], { shading, ...material })],
      [1, 1],
    );
    const lighting = { ...shot.lighting, fog };
    return unpackBytes(render({ ...shot, lighting }).target.colors[0]);
  };

  // Half the light is byte 188, and a quarter 137.
  test('texels blend in linear light, then take paint, fog and opacity', () => {
    const texture = imageTexture(stripes, 'clamp', 'bilinear');
    expect(pixel({ texture })).toEqual([188, 188, 0, 255]);
    expect(pixel({ texture, opacity: 0.5 })).toEqual([188, 188, 0, 128]);
    expect(pixel({ texture }, { color: [0, 0, 1], clarity: 0.5 })).toEqual([
      137, 137, 188, 255,
    ]);
  });

  test('a mesh without coordinates takes the bottom left texel', () => {
    const texture = imageTexture(NOISY, 'clamp');
    const objects = [{ mesh: cube(), material: { shading, texture } }];
    expect(winnerAt(ndcShot(objects), [1, 1]).texel.color).toEqual([
      ...NOISY.texels.subarray(0, 3),
    ]);
  });
});

/** The plane y = 0 with u = x and v = −z, cut by the near plane and the sides. */
const FLOOR = moveUvs(
  // prettier-ignore
  faceMesh([[-20, 0, 20], [20, 0, 20], [20, 0, -20], [-20, 0, -20]]),
  (_, [x, , z]) => [x, -z],
);
const overFloor = (turn, material, size = 200) => ({
  ...ndcShot([{ mesh: FLOOR, material }], [size, size]),
  camera: perspectiveCamera(
    [2 * Math.sin(turn), 1.5, 2 * Math.cos(turn)],
    [0, 0, 0],
    LENS,
  ),
});

test('on a clipped floor, coordinates and mipmap levels are those that rays find', async () => {
  const texture = imageTexture(createImage(256, 64, () => WHITE));
  await forAll([angle, real(0, 199), real(40, 199)], (turn, x, y) => {
    const shot = overFloor(turn, { texture });
    const uvThrough = (right, down) => {
      const [across, below] = [Math.floor(x) + right, Math.floor(y) + down];
      const ray = sightLine(shot.camera, [across / 100 - 1, 1 - below / 100]);
      const hit = hitPlane(ray, { point: [0, 0, 0], normal: [0, 1, 0] });
      return [hit[0], -hit[2]];
    };
    const texels = ([u, v]) => [256 * u, 64 * v];
    const span = Math.max(
      distance(texels(uvThrough(0, 0.5)), texels(uvThrough(1, 0.5))),
      distance(texels(uvThrough(0.5, 0)), texels(uvThrough(0.5, 1))),
    );
    const { place, level } = winnerAt(shot, [x, y]).texel;
    expectClose(place, uvThrough(0.5, 0.5), 1e-3);
    expectClose(level, Math.max(Math.log2(span), 0), 1e-3);
  });
});

test.each([
  [false, 0.25, 1.5],
  [true, 0.5, 2],
])(
  'halfway on screen from depth 1 to 3, affine %s gives u = %f and depth %f',
  (affine, u, depth) => {
    // prettier-ignore
    const mesh = faceMesh([[-0.5, -0.4, -1], [1.5, -0.4, -3], [1.5, 0.4, -3], [-0.5, 0.4, -1]]);
    const material = { texture: imageTexture(NOISY) };
    const { texel, position } = winnerAt(
      {
        ...ndcShot([{ mesh, material }], [101, 101]),
        camera: perspectiveCamera([0, 0, 0], [0, 0, -1], LENS),
        affine,
      },
      [50, 50],
    );
    expectClose([texel.place[0], -position[2]], [u, depth], 1e-4);
  },
);

describe('a solid texture', () => {
  const texture = {
    pattern: (x, y, z) => (x + 2 * y + 3 * z + 6) / 12,
    colors: [
      [0, 1, 0],
      [1, 0, 0],
    ],
  };
  const shotOf = (worldFromModel) => ({
    ...overFloor(0.4, {}, 9),
    objects: [{ mesh: cube(), worldFromModel, material: { texture } }],
  });

  test('is read at the model’s own point, wherever the model goes', () =>
    forAll(
      [vec3(-0.2, 0.2), vec3(), vec3(0.4, 0.8)],
      (translate, rotate, size) => {
        const worldFromModel = placement({ translate, rotate, scale: size });
        const shot = shotOf(worldFromModel);
        const { texel, position } = winnerAt(shot, [4, 4]);
        const world = transformPoint(worldFromModel, texel.place);
        expectClose(transformPoint(shot.camera.viewFromWorld, world), position);
        const share = texture.pattern(...texel.place);
        expectClose(texel.color, [share, 1 - share, 0]);
      },
    ));

  test('still draws on a model squashed flat', () => {
    const { color } = winnerAt(shotOf(scaling([1, 0, 1])), [4, 4]);
    expect(color.every(Number.isFinite)).toBe(true);
  });
});

test.each([
  ['front', 1],
  ['back', -1],
])('from the %s, a bumped normal is that of the raised surface', (_, side) =>
  forAll(
    [angle, real(-2, 2), real(-2, 2), real(0.5, 3)],
    (turn, perU, perV, stretch) => {
      const heightAt = (u, v) => perU * u + perV * v;
      const bump = { slopes: slopeMap(4, heightAt), height: 0.3 };
      const above = overFloor(turn, { shading: 'phong', bump }, 9);
      const worldFromModel = scaling([-stretch, side, 1]);
      const objects = [{ ...above.objects[0], worldFromModel }];
      const raised = (u, v) => [-stretch * u, side * 0.3 * heightAt(u, v), -v];
      const normal = faceNormal(raised(0, 0), raised(0, 1), raised(1, 0));
      expectClose(
        winnerAt({ ...above, objects }, [4, 4]).normal,
        transformDirection(above.camera.viewFromWorld, normal),
        1e-6,
      );
    },
  ),
);
