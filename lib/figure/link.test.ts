import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialValues, readLink, writeLink } from './link';
import {
  angle,
  cells,
  choice,
  editor,
  order,
  slider,
  toggle,
  vector,
} from './params';

const params = {
  fov: angle('Field of view', 60, [1, 179]),
  count: slider('Count', 4, [3, 20], { whole: true }),
  eye: vector('Eye', [0, 0, 5], [-10, 10]),
  grid: cells(
    'Grid',
    [
      [1, 0],
      [0, 1],
    ],
    [-5, 5],
  ),
  lens: choice('Lens', 'wide', { wide: 'Wide', long: 'Long' }),
  steps: order('Steps', { move: 'Move', turn: 'Turn' }),
  lit: toggle('Lit', true),
  source: editor('Source', 'v 0 0 0'),
};
const defaults = initialValues(params);
const between = (min, max) =>
  fc.double({ min, max, noNaN: true }).map((value) => value + 0);

test('a link is readable and holds only what differs', () => {
  expect(writeLink(params, defaults, '')).toBe('');
  expect(writeLink(params, { ...defaults, eye: [1, -2, 3], fov: 90 }, '')).toBe(
    '?fov=90&eye=1,-2,3',
  );
});

test('any state comes back exactly, whatever the step', async () => {
  const pair = fc.tuple(between(-5, 5), between(-5, 5));
  const states = fc.record({
    fov: between(1, 179),
    count: fc.integer({ min: 3, max: 20 }),
    eye: fc.tuple(between(-10, 10), between(-10, 10), between(-10, 10)),
    grid: fc.tuple(pair, pair),
    lens: fc.constantFrom('wide', 'long'),
    steps: fc.shuffledSubarray(['move', 'turn'], { minLength: 2 }),
    lit: fc.boolean(),
    source: fc.string({ unit: 'grapheme' }),
  });
  await fc.assert(
    fc.property(states, (values) => {
      expect(readLink(params, writeLink(params, values, 'a.'), 'a.')).toEqual({
        values,
        notes: [],
      });
    }),
    { seed: 1 },
  );
});

test('writing leaves other figures and other keys alone', () => {
  expect(
    writeLink(
      params,
      { ...defaults, fov: 30 },
      'a.',
      '?ab.fov=2&a.count=9&utm=x',
    ),
  ).toBe('?ab.fov=2&utm=x&a.fov=30');
});

test('a value out of range is clamped, and named', () => {
  const { values, notes } = readLink(params, '?fov=500&eye=0,−99,0', '');
  expect(values).toMatchObject({ fov: 179, eye: [0, -10, 0] });
  expect(notes).toEqual([
    expect.stringContaining('“fov”'),
    expect.stringContaining('“eye”'),
  ]);
});

test.each([
  'fov=',
  'fov=NaN',
  'fov=1e999',
  'eye=1,2',
  'eye=1,,2',
  'grid=1',
  'lens=constructor',
  'steps=move,move',
  'lit=maybe',
  `source=${'v'.repeat(4001)}`,
])('an unreadable value is dropped, and named (%#)', (query) => {
  const { values, notes } = readLink(params, query, '');
  expect(values).toEqual(defaults);
  expect(notes).toEqual([expect.stringContaining(`“${query.split('=')[0]}”`)]);
});

test('an unknown name is reported only when it is addressed to this figure', () => {
  expect(readLink(params, '?a.__proto__=1', 'a.').notes).toHaveLength(1);
  expect(readLink(params, '?utm=1', '').notes).toEqual([]);
});
