import { expect, test } from 'vitest';
import { about, quotesAt } from '../right-values.fixture';

test('a cube has 8 vertices, 12 triangles, 12 creases and 18 edges', async () => {
  expect(await quotesAt('mesh', 'cube-by-triangles', 'closed')).toEqual({
    vertices: 8,
    triangles: 12,
    edges: 12,
  });
  expect(
    await quotesAt('mesh', 'cube-by-triangles', 'diagonals'),
  ).toMatchObject({ edges: 18 });
});

test('without sharing, a cube stores 36 vertices', async () => {
  expect(await quotesAt('mesh', 'shared-corners')).toMatchObject({
    shared: 8,
    copied: 36,
  });
});

test.each([
  ['initial', [4, 3], 5, [0.8, 0.6]],
  ['moved', [4, 3], 5, [0.8, 0.6]],
  ['swapped', [-4, -3], 5, [-0.8, -0.6]],
])('the %s edge is %j', async (preset, edge, length, unit) => {
  expect(await quotesAt('mesh', 'edge-as-vector', preset)).toEqual({
    edge: about(edge),
    length: about(length),
    unit: about(unit),
  });
});

test.each([
  ['initial', 'front'],
  ['behind', 'back'],
  ['cycled', 'front'],
  ['flipped', 'back'],
])('the %s triangle shows its %s', async (preset, side) => {
  expect(await quotesAt('mesh', 'triangle-winding', preset)).toEqual({ side });
});

test.each([
  ['square', 1.25 * 1.2, [0, 1, 0]],
  ['upright', 1.25 * 1.2, [0, 0, 1]],
  ['leaning', 1.25 * 1.2, [0, 0.5, Math.sqrt(3) / 2]],
  ['flipped', 1.25 * 1.2 * Math.sin((75 * Math.PI) / 180), [0, -1, 0]],
  ['flat', 0, null],
])(
  'the %s cross product is as long as base times height',
  async (preset, area, normal) => {
    expect(await quotesAt('mesh', 'cross-and-normal', preset)).toMatchObject({
      area: about(area),
      normal: normal && about(normal),
    });
  },
);

test('twice the steps give four times the triangles and about a quarter of the gap', async () => {
  expect(await quotesAt('mesh', 'tessellation')).toEqual({
    triangles: 64,
    gap: about(7.61, 2),
  });
  expect(await quotesAt('mesh', 'tessellation', 'doubled')).toEqual({
    triangles: 256,
    gap: about(1.92, 2),
  });
});

test('the pyramid has six triangles, and an index of 0 is refused by line', async () => {
  expect(await quotesAt('mesh', 'obj-editor')).toEqual({
    triangles: 6,
    line: null,
  });
  expect(await quotesAt('mesh', 'obj-editor', 'zero')).toMatchObject({
    line: 6,
  });
});
