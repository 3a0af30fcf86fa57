import { expect, test } from 'vitest';
import { range } from '@/lib/math/scalar';
import { distance, dot } from '@/lib/math/vector';
import { pixelIndex, unpackBytes } from '@/lib/pipeline/target';
import { bytesOf } from '@/lib/scene/color';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';
import { TRIANGLE } from './triangle';

const at = (id, preset) => quotesAt('rasterization', `raster-${id}`, preset);
const load = (id) => loadFigure('rasterization', `raster-${id}`);
const imageIn = ({ marks }) => marks.find(({ kind }) => kind === 'image').image;

test('the roof tip, as printed, rounds down to its pixel at every turn', async () => {
  const figure = await load('zoom');
  const { min, max, step } = figure.params.turn;
  for (let turn = min; turn <= max; turn += step) {
    const { tip, pixel, centre } = figure.evaluate({ turn }).quotes;
    expect(tip.map((part) => Math.floor(part.toFixed(2)))).toEqual(pixel);
    expect(centre).toEqual(pixel.map((part) => part + 0.5));
  }
});

test('stepping along x breaks a steep line, and the longer direction mends it', async () => {
  expect(await at('line')).toMatchObject({ slope: about(6 / 14) });
  expect(await at('line', 'steep')).toMatchObject({ slope: 3, filled: 4 });
  expect(await at('line', 'mended')).toMatchObject({ slope: 1, filled: 10 });
});

test('the edge function is twice an area, signed by side and direction', async () => {
  // The triangle's 6 by 5 box, less three corners of area 5, 6 and 6, leaves 13.
  expect(await at('edge')).toEqual({ value: 26, across: -2, down: -6 });
  expect((await at('edge', 'swapped')).value).toBe(-26);
  expect((await at('edge', 'on')).value).toEqual(about(0));
  expect((await at('edge', 'across')).value).toBe(-16);
});

test('three edges keep the inside, and nothing of a sliver or a back face', async () => {
  const edges = (preset) => at('three-edges', preset);
  expect(await edges('initial')).toMatchObject({ count: 47, area: 47 });
  expect((await edges('start')).count).toBe(150);
  expect(Math.min(...(await edges('inside')).values)).toBeGreaterThan(0);
  expect(await edges('sliver')).toMatchObject({ count: 0, area: 3.25 });
  expect(await edges('clockwise')).toMatchObject({ count: 0, area: -47 });
});

test('the box and the spans fill the same number of pixels', async () => {
  expect(await at('box', 'finished')).toEqual({ tested: 104, filled: 47 });
  expect(await at('spans', 'finished')).toMatchObject({ filled: 47, spans: 8 });
  expect(await at('spans')).toMatchObject({
    row: 6,
    enters: about(1 + 0.5 * (8 / 6)),
    leaves: about(9 + 5.5 * (5 / 8)),
    first: 2,
    last: 11,
  });
});

test('each crossing in the table is −E₀/s of the two rows above it', async () => {
  const figure = await load('spans');
  for (const step of range(8)) {
    const [starts, gains, crossings] = figure
      .evaluate({ step })
      .readouts[0].rows.map(({ cells }) => cells);
    expect(crossings).toEqual(
      about(starts.map((start, i) => -start / gains[i])),
    );
    expect(gains.map(Math.sign)).toEqual([1, -1]);
  }
});

test('only the top-left rule paints each pixel once, wherever the corner is', async () => {
  expect(await at('shared-edge')).toEqual({ gaps: 21, once: 60, repeats: 0 });
  expect(await at('shared-edge', 'both')).toEqual({
    gaps: 0,
    once: 60,
    repeats: 21,
  });
  const figure = await load('shared-edge');
  for (const i of range(17 * 17)) {
    const hub = [2.5 + (i % 17) / 2, 0.5 + Math.floor(i / 17) / 2];
    expect(figure.evaluate({ ties: 'top-left', hub }).quotes.once).toBe(81);
  }
});

test.each([
  ['corner', [1, 0, 0]],
  ['edge', [0, 0.5, 0.5]],
  ['middle', [1 / 3, 1 / 3, 1 / 3]],
  ['outside', [-13 / 47, 21.5 / 47, 38.5 / 47]],
])('the weights at the %s', async (preset, weights) => {
  expect((await at('weights', preset)).weights).toEqual(about(weights));
});

test('weights hung on the corners balance at P', async () => {
  const { quotes, values } = (await load('weights')).evaluate();
  const balance = [0, 1].map((axis) =>
    dot(
      quotes.weights,
      TRIANGLE.map((corner) => corner[axis]),
    ),
  );
  expect(balance).toEqual(about(values.p));
});

test('the table’s mixture is the colour of the drawn pixel', async () => {
  const figure = await load('blend');
  for (const preset of Object.values(figure.presets)) {
    const { pictures, quotes, values } = figure.evaluate(preset);
    const image = imageIn(pictures[0]);
    const drawn = unpackBytes(image.colors[pixelIndex(image, ...values.pixel)]);
    expect(drawn.slice(0, 3)).toEqual(bytesOf(quotes.blend));
  }
  const { weights, blend } = await at('blend', 'primaries');
  expect(blend).toEqual(about(weights));
  expect((await at('blend', 'near-b')).weights[1]).toBeGreaterThan(0.85);
});

test('one sample changes nothing, and each doubling changes less than the last', async () => {
  const figure = await load('supersample');
  const bytesAt = (factor, view = 1) =>
    [...imageIn(figure.evaluate({ factor }).pictures[view]).colors].flatMap(
      unpackBytes,
    );
  const [one, two, four] = [1, 2, 4].map((factor) => bytesAt(factor));
  expect(one).toEqual(bytesAt(4, 0));
  expect(distance(two, four)).toBeLessThan(distance(one, two));
  expect((await at('supersample')).samples).toBe(16);
});
