import { expect, test } from 'vitest';
import { about, quotesAt } from '../right-values.fixture';
import { PAINT } from '../scenes/paints';

const quotes = (id, preset) => quotesAt('shading', id, preset);
const teal = (light) => about(PAINT.teal.map((part) => part * light));

test('at 60° a beam covers twice the surface, half as brightly', async () => {
  expect(await quotes('beam-spread', 'sixty')).toEqual({
    patch: about(2),
    share: about(0.5),
  });
});

test('the pipeline draws a flat face as its paint times N·L', async () => {
  const { nDotL, color } = await quotes('lit-face');
  expect(nDotL).toBeGreaterThan(0.1);
  expect(color).toEqual(teal(nDotL));
});

test('the far side gets only ambient light, and less than none if unclamped', async () => {
  expect(await quotes('clamp-and-ambient')).toEqual({ back: about(0.12) });
  expect(await quotes('clamp-and-ambient', 'unclamped')).toEqual({
    back: about(-0.75),
  });
});

test('a lamp twice as far away gives a quarter of the light', async () => {
  const { red } = await quotes('coloured-lamps');
  expect(await quotes('coloured-lamps', 'doubled')).toEqual({
    red: about(red / 4),
  });
});

test("creases double each of the jar's four rings of twelve vertices", async () => {
  expect(await quotes('crease-angle', 'melted')).toEqual({
    vertices: 4 * 12 + 2,
  });
  expect(await quotes('crease-angle')).toEqual({ vertices: 8 * 12 + 2 });
});

test('the pipeline draws a Gouraud pixel as its corners weighted by area', async () => {
  const { blend, color } = await quotes('gouraud-blend');
  expect(color).toEqual(teal(blend));
});

test('in the mirror direction the highlight is 1, where (N·L)⁵ gives 0.177', async () => {
  expect(await quotes('highlight-vectors', 'mirror')).toEqual({
    shininess: 5,
    reflection: about(1),
    half: about(1),
    mistake: about(0.177, 3),
  });
});

test('the lobe is at half strength at the angle quoted', async () => {
  const { halfway } = await quotes('shininess-lobe', 'glazed');
  expect(Math.cos((halfway * Math.PI) / 180) ** 150).toBeCloseTo(0.5);
});

test('Gouraud shading misses a highlight that falls between vertices', async () => {
  const { gouraud, phong, sum, drawn } = await quotes('three-shadings');
  expect(gouraud).toBeLessThan(phong / 5);
  expect(sum).toBeCloseTo(drawn, 4);
});

test('on a vertex, Gouraud shading finds the highlight and spreads it', async () => {
  const { gouraud, phong } = await quotes('three-shadings', 'on-vertex');
  expect(gouraud).toBeGreaterThan(0.2);
  expect(gouraud).toBeGreaterThan(phong);
});

test('halving y takes the normal (1, 1, 0) along (1, 2, 0)', async () => {
  expect(await quotes('squashed-normals')).toEqual({
    stored: about([1, 1, 0]),
    right: about([1, 2, 0]),
    wrong: about([1, 0.5, 0]),
    error: about(36.87, 2),
  });
});

test('black, through 10 units of 0.8 grey fog at 0.9 a unit, is 0.521', async () => {
  expect(await quotes('fog-by-distance')).toEqual({
    clarity: 0.9,
    distance: 10,
    fog: 0.8,
    left: about(0.3487),
    seen: about(0.521, 3),
  });
});

test('half the light is sRGB 188', async () => {
  expect(await quotes('linear-or-srgb')).toEqual({
    encoded: 188,
    plain: 128,
    shown: about(0.216, 3),
  });
});
