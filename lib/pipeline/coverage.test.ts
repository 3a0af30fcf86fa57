import * as fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { expectClose, forAll, real } from '../math/numbers.fixture';
import { range } from '../math/scalar';
import { bytesOf } from '../scene/color';
import {
  covers,
  edgeFunction,
  pixelCentre,
  pixelsInBox,
  rowCrossings,
  screenWeights,
} from './coverage';
import { drawFace, paintedPixels, SIDE } from './pixels.fixture';
import { pixelIndex, unpackBytes } from './target';

const RED_GREEN_BLUE = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);
const anticlockwise = ([a, b, c]) =>
  edgeFunction(a, b, c) < 0 ? [a, c, b] : [a, b, c];

// The small, coarse grid makes ties, level edges and collapsed triangles common.
describe.each([
  [2, 3],
  [2, SIDE],
  [256, SIDE],
])('with corners at multiples of 1/%i, up to %i', (steps, reach) => {
  const coordinate = real(0, reach).map((v) => Math.round(v * steps) / steps);
  const corner = fc.tuple(coordinate, coordinate);
  const triangles = fc.tuple(corner, corner, corner);

  test('testing the bounding box finds just the rasteriser’s pixels', () =>
    forAll(
      [triangles],
      (corners) => {
        const found = pixelsInBox(corners).filter((pixel) =>
          covers(anticlockwise(corners), pixel),
        );
        expect(found).toEqual(paintedPixels(drawFace(corners)));
      },
      400,
    ));

  test('the rasteriser’s spans lie between the crossings', () =>
    forAll([triangles], (corners) => {
      const painted = paintedPixels(drawFace(corners));
      for (const row of new Set(painted.map(([, y]) => y))) {
        const [from, to] = rowCrossings(anticlockwise(corners), row + 0.5);
        expect(
          range(SIDE).filter((x) => x + 0.5 >= from && x + 0.5 < to),
        ).toEqual(painted.filter(([, y]) => y === row).map(([x]) => x));
      }
    }));

  test('the weights are the ones that the rasteriser blends with', () =>
    forAll([triangles], (corners) => {
      const target = drawFace(corners, RED_GREEN_BLUE);
      for (const pixel of paintedPixels(target)) {
        const drawn = unpackBytes(target.colors[pixelIndex(target, ...pixel)]);
        bytesOf(screenWeights(corners, pixelCentre(pixel))).forEach((byte, i) =>
          expect(Math.abs(byte - drawn[i])).toBeLessThanOrEqual(1),
        );
      }
    }));
});

test('weights agree with three.js, inside and outside, for either winding', async () => {
  const place = fc.tuple(real(-9, 9), real(-9, 9));
  await forAll([place, place, place, place], (p, ...corners) => {
    fc.pre(Math.abs(edgeFunction(...corners)) > 0.1);
    const wanted = Triangle.getBarycoord(
      ...[p, ...corners].map(([x, y]) => new Vector3(x, y, 0)),
      new Vector3(),
    );
    expectClose(screenWeights(corners, p), wanted.toArray(), 1e-7);
  });
});
