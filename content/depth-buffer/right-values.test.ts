import { expect, test } from 'vitest';
import { depthSlab } from '@/lib/inspect/depth-precision';
import { render } from '@/lib/pipeline/render';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';
import { SLAB_CAMERA } from './slabs';

const at = (id, preset?) => quotesAt('depth-buffer', id, preset);
const evaluate = async (id, values) =>
  (await loadFigure('depth-buffer', id)).evaluate(values);

test.each([
  ['at-0-2', 0.5005],
  ['at-1', 0.9009],
  ['at-10', 0.991],
])('with near 0.1 and far 100, %s is stored as %f', async (preset, stored) => {
  const quotes = await at('stored-depth-curve', preset);
  expect(quotes.stored).toEqual(about(stored));
  expect(quotes.screen[2]).toEqual(about(stored));
});

test('stored depth follows the chapter’s formula, and is half spent by twice near', async () => {
  for (const near of [0.1, 0.7, 2])
    for (const far of [12, 100, 1000]) {
      const { stored, half } = (
        await evaluate('stored-depth-curve', { near, far, depth: 5 })
      ).quotes;
      expect(stored).toEqual(
        about((1 / near - 1 / 5) / (1 / near - 1 / far), 9),
      );
      expect(half).toBeLessThan(2 * near);
    }
  const [before, after] = [
    await at('stored-depth-curve'),
    await at('stored-depth-curve', 'far-out'),
  ];
  expect(before.stored - after.stored).toBeLessThan(0.01);
});

test.each(['initial', 'dart', 'house'])(
  'sorting gets %s wrong',
  async (preset) => {
    expect((await at('depth-rematch', preset)).wrong).toBeGreaterThan(5);
  },
);

test('the row is won pixel by pixel, unless it is cleared to 0', async () => {
  const row = (preset) => at('depth-test-row', preset);
  expect((await row('first')).row).toBe('AAAAAA····');
  expect(await row('fails')).toEqual({
    incoming: about(0.87, 2),
    held: about(0.48, 2),
    row: 'AAAAAA····',
  });
  expect(await row('passes')).toEqual({
    incoming: about(0.57, 2),
    held: about(0.69, 2),
    row: 'AAAAAB····',
  });
  expect((await row('finished')).row).toBe('ACCAABBBB·');
  expect((await row('cleared-near')).row).toBe('··········');
});

test('only stored depth can be blended across the screen', async () => {
  expect(await at('depth-between-corners')).toMatchObject({
    exact: about(2 / (1 / 2.5 + 1 / 7)),
    blended: 4.75,
  });
  for (const end of [1.8, 2.5, 7.2]) {
    const { quotes } = await evaluate('depth-between-corners', {
      blend: 'stored',
      end,
    });
    expect(quotes.worst).toBeLessThan(1e-12);
  }
});

test('every order fills the garden’s buffers alike', async () => {
  for (const look of [
    [28, 20],
    [-120, 40],
    [170, 5],
  ]) {
    const depths = [];
    for (const order of ['far', 'shuffled', 'near']) {
      const { quotes, pictures } = await evaluate('two-buffers', {
        order,
        look,
      });
      expect(quotes.differing).toBe(0);
      depths.push(Buffer.from(render(pictures[1].shot).target.depths.buffer));
    }
    expect(depths.every((one) => one.equals(depths[0]))).toBe(true);
  }
});

test('the tree wins its pixel in every order', async () => {
  const contest = (preset) => at('pixel-contest', preset);
  const won = {
    fragments: 6,
    owner: 'tree',
    stored: (await contest('initial')).stored,
  };
  expect(await contest('far')).toEqual({ ...won, passes: 5 });
  expect(await contest('near')).toEqual({ ...won, passes: 1 });
  expect(await contest('sky')).toMatchObject({ fragments: 0, stored: 1 });
});

test.each([
  ['initial', 0.1, 16, true],
  ['24-bits', 0.1, 24, false],
  ['near-out', 1, 16, false],
])(
  '%s: a slab is about d² / (near · 2^bits) thick',
  async (preset, near, bits, fights) => {
    const { slab, wrong, distance } = await at('z-fighting', preset);
    expect(slab / (distance ** 2 / (near * 2 ** bits))).toEqual(about(1, 1));
    expect(wrong > 0.05).toBe(fights);
  },
);

test('with 8 bits one slab holds the whole sign', async () => {
  const { pictures } = await evaluate('z-fighting', { bits: '8' });
  expect(new Set(render(pictures[0].shot).target.depths).size).toBe(2);
});

test('the staircase’s slabs are the renderer’s, and thicken with depth', async () => {
  for (const bits of [2, 4, 7])
    for (const depth of [1, 2, 9, 20]) {
      const { from, to } = (await evaluate('depth-slabs', { bits, depth }))
        .quotes;
      const shot = { camera: SLAB_CAMERA, depthBits: bits };
      expect([from, to]).toEqual(about(depthSlab(shot, depth)));
    }
  const [close, distant] = [
    await at('depth-slabs', 'close'),
    await at('depth-slabs'),
  ];
  expect(distant.thickness).toBeGreaterThan(10 * close.thickness);
  expect((await at('depth-slabs', 'finer')).count).toBe(2 * distant.count);
});

test('turning the range round helps floats, and not evenly spaced values', async () => {
  // With near 1 and far 20, a reversed stored depth s lies at 20 / (1 + 19s).
  const depthOf = (stored) => 20 / (1 + 19 * stored);
  expect(await at('float-slabs')).toEqual({
    usual: about(20 - depthOf(0.05)),
    reversed: about(depthOf(0.015) - depthOf(0.025)),
  });
  const { usual, reversed } = await at('float-slabs', 'even');
  expect(reversed).toEqual(about(usual));
});

test('reversed slabs grow as depth does, and the usual ones as its square', async () => {
  const [close, remote] = [
    await at('reversed-depth', 'close'),
    await at('reversed-depth', 'remote'),
  ];
  expect(Math.log10(remote.usual / close.usual)).toEqual(about(4, 1));
  expect(Math.log10(remote.reversed / close.reversed)).toEqual(about(2, 0));
  expect(remote.reversed).toBeLessThan(0.001);
});

test('overdraw falls from far-to-near, through a shuffle, to near-to-far', async () => {
  const runs = await Promise.all(
    ['unculled', 'initial', 'shuffled', 'near'].map((preset) =>
      at('overdraw-heat', preset),
    ),
  );
  const each = runs.map((run) => run.each);
  expect(each).toEqual(each.toSorted((a, b) => b - a));
  expect(each[3]).toBeLessThan(1.15);
  expect(new Set(runs.map((run) => run.covered)).size).toBe(1);
});
