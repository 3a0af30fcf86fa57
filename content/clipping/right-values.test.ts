import { expect, test } from 'vitest';
import { apply } from '@/lib/math/matrix';
import { perspective } from '@/lib/math/projection';
import { clipSegment } from '@/lib/pipeline/clip';
import { render } from '@/lib/pipeline/render';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';

const at = (id, preset?) => quotesAt('clipping', id, preset);

async function pixelsOf(id, view, values) {
  const { shot } = (await loadFigure('clipping', id)).evaluate(values).pictures[
    view
  ];
  return new Uint8Array(
    render({ ...shot, size: [80, 80] }).target.colors.buffer,
  );
}

test('a point behind the eye has w ≠ 0, and would be drawn in the picture', async () => {
  expect(await at('clip-against-w')).toEqual({
    view: [1, 1, 2],
    clip: about([1, 1, -4.6667, -2]),
    image: about([-0.5, -0.5]),
    z: about(7 / 3),
    failed: 'left, right, bottom, top and near',
  });
  expect(await at('clip-against-w', 'visible')).toMatchObject({ failed: '' });
  expect(await at('clip-against-w', 'aside')).toMatchObject({
    failed: 'right',
  });
  expect(await at('clip-against-w', 'level')).toMatchObject({ image: null });
});

test('the level edge meets the near plane at t = 0.4, in view and clip space alike', async () => {
  const quotes = await at('clip-near-cut', 'level');
  expect(quotes).toEqual({
    a: [0.5, 0.25, -3],
    b: [0.5, 0.25, 2],
    start: 2,
    finish: -3,
    t: about(0.4),
    cut: about([0.5, 0.25, -1]),
  });
  const lens = perspective({ fov: Math.PI / 2, aspect: 1, near: 1, far: 10 });
  const toClip = (point) => apply(lens, [...point, 1]);
  expect(clipSegment(toClip(quotes.a), toClip(quotes.b))[1]).toEqual(
    about([0.5, 0.25, -1, 1]),
  );
});

test('the ridge’s end is above the horizon from outside, and its ghost below', async () => {
  expect((await at('clip-wild-lines', 'outside')).image[1]).toBeGreaterThan(0);
  expect((await at('clip-wild-lines', 'doorway')).image).toBeNull();
  expect((await at('clip-wild-lines')).image[1]).toBeLessThan(0);
});

test('one small step drops all five long beams', async () => {
  expect(await at('clip-drop-edges', 'before')).toEqual({ missed: 0 });
  expect(await at('clip-drop-edges', 'after')).toEqual({ missed: 5 });
});

test('a near of 0 leaves the cuts with no image and all depths alike', async () => {
  expect(await at('clip-near-zero', 'close')).toMatchObject({
    height: about(1.75 / Math.tan((42 * Math.PI) / 180) / 0.1),
  });
  expect(await at('clip-near-zero', 'zero')).toEqual({
    height: null,
    nearer: 1,
    further: 1,
  });
});

test('the point leaves through the planes that the text names', async () => {
  expect((await at('clip-six-planes', 'inside')).distance).toBeGreaterThan(0);
  for (const [preset, plane] of [
    ['initial', 'left'],
    ['above', 'top'],
    ['beyond', 'far'],
  ]) {
    const quotes = await at('clip-six-planes', preset);
    expect(quotes.plane).toBe(plane);
    expect(quotes.distance).toBeLessThan(0);
  }
});

test.each([
  ['within', '0000', '0000', 'keep it'],
  ['above', '1000', '1001', 'drop it'],
  ['initial', '0000', '1001', 'a part'],
  ['corner', '0000', '1001', 'nothing'],
])('the %s edge has AND %s and OR %s', async (preset, and, or, verdict) => {
  expect(await at('clip-outcodes', preset)).toEqual({
    and,
    or,
    verdict: expect.stringContaining(verdict),
  });
});

test.each([
  ['whole', 'A B C', 1],
  ['initial', 'A B P Q', 2],
  ['tip', 'A P Q', 1],
  ['gone', 'nothing', 0],
])(
  'one plane leaves the %s triangle as %s',
  async (preset, corners, triangles) => {
    expect(await at('clip-one-plane', preset)).toEqual({ corners, triangles });
  },
);

test('blended corners leave the visible colours as they were; copied ones do not', async () => {
  const whole = await pixelsOf('clip-attributes', 0, {});
  const worstChange = async (colour) =>
    (await pixelsOf('clip-attributes', 1, { colour })).reduce(
      (worst, byte, i, all) =>
        all[i | 3] && whole[i | 3]
          ? Math.max(worst, Math.abs(byte - whole[i]))
          : worst,
      0,
    );
  expect(await worstChange('blend')).toBeLessThanOrEqual(1);
  expect(await worstChange('copy')).toBeGreaterThan(50);
});

test('few of the village’s triangles are cut', async () => {
  const { drawn, cut, outside } = await at('clip-village');
  expect(cut).toBeLessThan((drawn + outside) / 4);
});

test('six planes leave nine corners, which make seven triangles', async () => {
  expect(await at('clip-plane-by-plane', 'finished')).toEqual({
    corners: 9,
    triangles: 7,
  });
});

test('culling by spheres changes no pixel, whichever way the camera faces', async () => {
  for (let turn = -180; turn < 180; turn += 15) {
    const [culled, whole] = await Promise.all(
      [true, false].map((culling) =>
        pixelsOf('clip-spheres', 1, { turn, culling }),
      ),
    );
    expect(culled.some((byte) => byte > 0)).toBe(true);
    expect(Buffer.compare(culled, whole)).toBe(0);
  }
});
