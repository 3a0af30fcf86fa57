import { expect, test } from 'vitest';
import { radians } from '@/lib/math/scalar';
import { mix } from '@/lib/math/vector';
import { withMistakes } from '@/lib/mistakes/catalogue';
import { auditCulling } from '@/lib/mistakes/clues';
import { traceVertex } from '@/lib/mistakes/trace';
import { prepare, render } from '@/lib/pipeline/render';
import { loadFigure } from '../load-figure';
import { about, quotesAt } from '../right-values.fixture';
import { ROOF_CORNER } from '../scenes/house';
import { yard } from './yard';

const quotes = (id, preset) => quotesAt('debugging', id, preset);

async function shown(id, preset, changes = {}) {
  const figure = await loadFigure('debugging', id);
  return figure.evaluate({ ...figure.presets[preset], ...changes });
}

const pixelsOf = ({ shot }) => render(shot).target.colors;
const draws = (shot) => pixelsOf({ shot }).some(Boolean);

/** The share of the image in which two pictures differ by more than rounding. */
function changed(...pictures) {
  const [a, b] = pictures.map((one) => new Uint8Array(pixelsOf(one).buffer));
  return a.filter((byte, i) => Math.abs(byte - b[i]) > 2).length / a.length;
}

test.each([
  ['initial', 'lost at clipping: behind the eye'],
  ['aside', 'lost at clipping: outside the frustum'],
  ['distant', 'lost at clipping: outside the frustum'],
  ['edge-on', 'lost at culling: no area'],
  ['backwards', 'lost at culling: facing away'],
  ['found', 'drawn'],
])('the triangle at %s is %s', async (preset, verdict) => {
  const { description, pictures } = await shown('lost-triangle', preset);
  expect(description).toContain(`which is ${verdict}.`);
  expect(draws(pictures[1].shot)).toBe(preset === 'found');
});

test('its clip coordinates say which plane it is beyond', async () => {
  const clipAt = async (preset) =>
    (await shown('lost-triangle', preset)).readouts[1].rows.at(-1).cells;
  const [aside, distant] = [await clipAt('aside'), await clipAt('distant')];
  expect((await quotes('lost-triangle')).w).toBeLessThan(0);
  expect(aside[0]).toBeLessThan(-aside[3]);
  expect(distant[2]).toBeGreaterThan(distant[3]);
});

test.each([
  ['zero-matrix', 'model matrix'],
  ['along-up', 'view matrix'],
  ['camera-not-inverted', 'clipping'],
  ['near-zero', 'depth test'],
  ['depth-cleared-wrong', 'depth test'],
])('%s loses the roof at the %s', async (preset, stage) => {
  expect(await quotes('blank-pictures', preset)).toMatchObject({ stage });
  const [{ shot }] = (await shown('blank-pictures', preset)).pictures;
  expect(draws({ ...shot, depthTest: false })).toBe(stage === 'depth test');
});

test('near at 0 stores 1, and an uninverted camera has the house behind it', async () => {
  expect((await quotes('blank-pictures', 'near-zero')).stored).toEqual(
    about(1, 12),
  );
  const { z } = await quotes('blank-pictures', 'camera-not-inverted');
  expect(z).toBeGreaterThan(0);
});

test.each([
  ['a', 'view'],
  ['b', 'world'],
  ['c', 'screen'],
])('program %s is wrong from %s space on', async (program, first) => {
  const rows = ['world', 'view', 'clip', 'ndc', 'screen'];
  for (const [i, print] of rows.entries()) {
    const { readouts } = await shown('bisect-the-pipeline', 'initial', {
      program,
      print,
    });
    const side = Math.sign(i - rows.indexOf(first));
    expect(readouts.at(-1).text).toMatch(
      [/agree/, /Caught/, /earlier/][side + 1],
    );
  }
});

test('program A’s three prints leave three suspects, then two, then one', async () => {
  const left = [];
  for (const preset of ['initial', 'a-world', 'a-view'])
    left.push((await quotes('bisect-the-pipeline', preset)).suspects);
  expect(left).toEqual([3, 2, 1]);
});

test('with no move, a transpose passes for a swapped sine', async () => {
  const [[transposed], [swapped]] = [
    (await shown('misplaced-pictures', 'transposed-unmoved')).pictures,
    (await shown('misplaced-pictures', 'sine-sign', { move: 0 })).pictures,
  ];
  expect(changed(transposed, swapped)).toBe(0);
  const { w } = await quotes('misplaced-pictures', 'transposed');
  expect(w).toEqual(about(1 + 0.45 * 0.62));
});

test.each([
  ['misplaced-pictures', 'transposed-hidden', {}],
  ['stretched-pictures', 'square', {}],
  ['stretched-pictures', 'square', { mistake: 'aspect-truncated' }],
  ['stretched-pictures', 'square', { mistake: 'horizontal-fov' }],
  ['torn-pictures', 'divide-from-afar', {}],
  ['badly-lit-pictures', 'even', {}],
])('%s hides its mistake at %s %j', async (id, preset, changes) => {
  const { pictures, readouts } = await shown(id, preset, changes);
  // Cutting a triangle or not moves a few pixels along its edges.
  expect(changed(...pictures)).toBeLessThan(0.002);
  expect(readouts.at(-2).text).toContain('hides it');
});

test('45 radians pass for 58.3°, and the aspect mistakes stretch by 2.25 and 1.5', async () => {
  const at = (preset) => quotes('stretched-pictures', preset);
  const { fov, seen } = await at('degrees-for-radians');
  expect([fov, seen]).toEqual([45, about(58.3, 1)]);
  expect(radians(seen) + 7 * 2 * Math.PI).toEqual(about(45));
  expect((await at('aspect-inverted')).stretch).toEqual(about(2.25));
  expect((await at('aspect-truncated')).stretch).toEqual(about(1.5));
  expect((await at('horizontal-fov')).stretch).toEqual(about(1 / 1.5));
  expect((await at('forty-eight')).stretch).toBeLessThan(0);
});

test('undivided, a full-sized house overflows the picture and fails the depth test', () => {
  const program = withMistakes(yard({}), 'no-divide');
  expect(traceVertex(program, 0, ROOF_CORNER).ndc[0]).toBeGreaterThan(1);
  expect(draws(program)).toBe(false);
  expect(draws({ ...program, depthTest: false })).toBe(true);
});

test('culling by z loses the lawn when the camera looks up, and not when it looks down', () => {
  const lawnDrawn = (height) => {
    const setup = yard({}, { eye: [0.9, 0.9, 4.2], target: [0, height, 0] });
    const program = withMistakes(setup, 'cull-by-normal-z');
    return draws({ ...program, objects: program.objects.slice(1) });
  };
  expect([lawnDrawn(0.95), lawnDrawn(0.85)]).toEqual([false, true]);
});

test('an unflipped y reverses winding too', () => {
  const [wrong, right] = [['y-not-flipped'], []].map((ids) =>
    prepare(withMistakes(yard({}, { fov: 1.2 }), ...ids)),
  );
  expect(auditCulling(wrong, right).frontsDropped).toBe(right.pieceCount);
});

test('the floor’s corner is behind the eye and lands above it; the roof’s is short of 0', async () => {
  const { readouts } = await shown('torn-pictures', 'divide-before-clip');
  const [clip, ndc] = readouts[0].rows.map(({ cells }) => cells);
  expect(clip[3]).toBeLessThan(0);
  expect(ndc[1]).toBeGreaterThan(1);
  const range = await shown('torn-pictures', 'depth-range');
  const [lowest, z] = range.readouts[0].rows[1].cells;
  expect(lowest < z && z < 0).toBe(true);
});

test('untransformed normals keep their N·L, and unnormalised ones halve', async () => {
  const { nDotL } = await quotes(
    'badly-lit-pictures',
    'normals-not-transformed',
  );
  const moved = await shown('badly-lit-pictures', 'initial', {
    turn: 30,
    height: 3,
  });
  expect(moved.quotes.nDotL).toEqual(about(nDotL));
  expect((await quotes('badly-lit-pictures', 'doubled')).length).toEqual(
    about(0.5),
  );
});

test('each repair moves the first wrong row down, until none is left', async () => {
  const rows = [];
  for (const preset of ['broken', 'one', 'two', 'three', 'four', 'mended']) {
    const { readouts, pictures } = await shown('five-repairs', preset);
    rows.push(readouts[0].rows.find((row) => row.highlight)?.label ?? null);
    expect(draws(pictures[0].shot)).toBe(preset !== 'broken');
  }
  expect(rows).toEqual(['view', 'clip', 'screen', 'normal', 'u, v', null]);
});

test('each small picture, when tapped, chooses its own number of repairs', async () => {
  const [, { marks }] = (await shown('five-repairs', 'initial')).pictures;
  const { toValue } = marks.find(({ kind }) => kind === 'handle');
  const tapped = marks
    .filter(({ kind }) => kind === 'image')
    .map(({ topLeft, bottomRight }) => toValue(mix(topLeft, bottomRight, 0.5)));
  expect(tapped).toEqual([0, 1, 2, 3, 4, 5]);
});

test.each(['misplaced-pictures', 'stretched-pictures'])(
  '%s keeps the shape of its numbers, whatever the mistake',
  async (id) => {
    const figure = await loadFigure('debugging', id);
    const shapes = Object.values(figure.presets).map((values) =>
      figure
        .evaluate(values)
        .readouts.map((one) => [one.kind, 'rows' in one && one.rows.length])
        .join(),
    );
    expect(new Set(shapes).size).toBe(1);
  },
);
