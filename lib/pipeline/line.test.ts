import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forAll } from '../math/numbers.fixture';
import { add, scale, subtract } from '../math/vector';
import { pixelCentre } from './coverage';
import { stepsBetween, walkLine } from './line';
import { drawFace, paintedPixels, SIDE } from './pixels.fixture';

const index = fc.integer({ min: 1, max: SIDE - 2 });
const centre = fc.tuple(index, index).map(pixelCentre);
const walked = (from, to) =>
  walkLine(from, to, stepsBetween(from, to)).map(({ pixel }) => pixel);

test('a line is what the rasteriser makes of a strip one pixel thick', () =>
  forAll(
    [centre, centre],
    (from, to) => {
      fc.pre(stepsBetween(from, to) > 0);
      const [across, down] = subtract(to, from).map(Math.abs);
      const thick = across > down ? [0, 1] : [1, 0];
      // A sub-pixel's shift sends a place on a border to the later pixel, as floor does.
      const [low, high] = [-0.5, 0.5].map((by) => scale(thick, by + 1 / 256));
      const strip = [
        add(from, low),
        add(to, low),
        add(to, high),
        add(from, high),
      ];
      // The top-left rule leaves out one end of the strip.
      const inner = (pixels) =>
        pixels
          .map((pixel) => String(pixelCentre(pixel)))
          .filter((name) => name !== String(from) && name !== String(to))
          .sort();
      expect(inner(walked(from, to))).toEqual(
        inner(paintedPixels(drawFace(strip))),
      );
    },
    400,
  ));

test('a line includes both ends, and is the same walked backwards', () =>
  forAll([centre, centre], (from, to) => {
    const pixels = walked(from, to);
    expect([pixels[0], pixels.at(-1)].map(pixelCentre)).toEqual([from, to]);
    expect(walked(to, from).toReversed()).toEqual(pixels);
  }));

test('a line of no length is one pixel', () => {
  expect(walked([2.5, 3.5], [2.5, 3.5])).toEqual([[2, 3]]);
});
