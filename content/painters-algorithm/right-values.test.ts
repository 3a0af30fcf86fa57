import { expect, test } from 'vitest';
import { render } from '@/lib/pipeline/render';
import { pixelIndex, unpackBytes } from '@/lib/pipeline/target';
import { bytesOf } from '@/lib/scene/color';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';
import { checked } from './painting';

const CHAPTER = 'painters-algorithm';
const at = (id, preset?) => quotesAt(CHAPTER, id, preset);

test.each([
  ['initial', 6, 5.9, true],
  ['distance-works', 6.43, 6.44, false],
  ['distance-fails', 7.17, 6.03, true],
  ['depth-works', 5, 6, false],
])('the %s pair has keys %d and %d', async (preset, a, b, fails) => {
  const quotes = await at('painter-means-fail', preset);
  expect(quotes).toMatchObject({ a: about(a, 2), b: about(b, 2) });
  expect(quotes.wrong !== 0).toBe(fails);
});

test.each([
  ['painter-which-key', 'initial', true],
  ['painter-which-key', 'furthest', false],
  ['painter-which-key', 'behind', true],
  ['painter-which-key', 'mean', false],
  ['painter-which-key', 'far-end', true],
  ['painter-house', 'initial', true],
  ['painter-back-faces', 'initial', false],
  ['painter-back-faces', 'away', false],
  ['painter-back-faces', 'keep', true],
  ['painter-normal-z', 'initial', true],
  ['painter-normal-z', 'left', false],
  ['painter-normal-z', 'ray', false],
  ['painter-normal-z', 'area', false],
])('%s at %s has wrong pixels: %s', async (id, preset, fails) => {
  expect((await at(id, preset)).wrong !== 0).toBe(fails);
});

test('a face can face the eye although its normal’s z points away', async () => {
  const quotes = await at('painter-normal-z');
  expect(quotes).toMatchObject({
    centre: about([2, 0, -5]),
    normal: about([-0.96, 0, -0.28]),
    facing: about(-0.52),
  });
  expect(quotes.area).toBeGreaterThan(0);
});

test('all six orders of the cycle are wrong', async () => {
  const figure = await loadFigure(CHAPTER, 'painter-cycle');
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])
    expect(
      figure.evaluate({ triangles: [...order] }).quotes.wrong,
    ).toBeGreaterThan(1);
});

test('piercing triangles have no order until they are pulled apart', async () => {
  const { aFirst, bFirst } = await at('painter-piercing');
  expect(Math.min(Number(aFirst), Number(bFirst))).toBeGreaterThan(1);
  expect((await at('painter-piercing', 'apart')).aFirst).toBe(0);
});

test.each([
  ['painter-sorted', 'finished'],
  ['painter-bsp', 'initial'],
  ['painter-bsp', 'behind'],
])('%s at %s matches the depth buffer', async (id, preset) => {
  const figure = await loadFigure(CHAPTER, id);
  expect(
    checked(figure.evaluate(figure.presets[preset]).pictures[0]).wrong,
  ).toBe(0);
});

test('the tree cuts the cycle into six pieces, or eleven triangles', async () => {
  expect(await at('painter-bsp')).toEqual({ pieces: 6, triangles: 11 });
});

test('the glass’s quoted colours are the ones rendered', async () => {
  const { pictures, quotes } = (
    await loadFigure(CHAPTER, 'painter-glass')
  ).evaluate();
  [quotes.right, quotes.reversed].forEach((color, view) => {
    const { target } = render(pictures[view].shot);
    const bytes = unpackBytes(target.colors[pixelIndex(target, 200, 200)]);
    bytesOf([color[0], color[1], color[2]]).forEach((byte, i) =>
      expect(Math.abs(bytes[i] - byte)).toBeLessThanOrEqual(1),
    );
  });
});

test('at half opacity the wall and panes supply 1/8, 1/8, 1/4 and 1/2', async () => {
  const { shares } = await at('painter-glass', 'half');
  expect(shares).toEqual([1 / 8, 1 / 8, 1 / 4, 1 / 2]);
});
