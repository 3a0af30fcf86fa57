import * as fc from 'fast-check';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { range } from '../math/scalar';
import { polar } from '../math/vector';
import { tripleAt } from '../scene/mesh';
import { LIMITS } from './model';
import { readObj } from './obj';

const CORNERS = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';
const SQUARE = `${CORNERS}f 1 2 3 4\n`;

const perCorner = (mesh, list) =>
  [...mesh.indices].flatMap((vertex) => tripleAt(list, vertex));

test('a square is two triangles on four shared vertices', () => {
  const { mesh } = readObj(SQUARE);
  expect([...mesh.positions]).toEqual([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0]);
  expect([...mesh.indices]).toEqual([0, 1, 2, 0, 2, 3]);
  expect(mesh.normals).toBeUndefined();
  expect(mesh.colors).toBeUndefined();
});

test.each(
  Object.entries({
    CRLF: SQUARE.replaceAll('\n', '\r\n'),
    CR: SQUARE.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${SQUARE}`,
    'no last line ending': SQUARE.trim(),
    'odd spaces': SQUARE.replaceAll(' ', '\t \u00a0'),
    capitals: SQUARE.toUpperCase(),
    comments: `# C:\\models\\\n${SQUARE.replaceAll('\n', '# f 9\n\n')}`,
    continuations: `${CORNERS}f 1\\\r\n2 \\ \n 3 4\\`,
    'negative indices': `${CORNERS}f -4 -3 −2 -1`,
    'the face first': `f 1 2 3 4\n${CORNERS}`,
    'texture corners': `${CORNERS}vt 0 0\nf 1/1 2/1 3/1/ 4//`,
    weights: `${CORNERS.replaceAll('\n', ' 0.5\n')}f 1 2 3 4`,
    'other statements': `mtllib a.mtl\no b\ng\ns off\nvp 1\n${SQUARE}`,
  }),
)('reads the same with %s', (_, text) => {
  const { mesh, lines, points } = readObj(SQUARE);
  expect(readObj(text)).toMatchObject({ mesh, lines, points });
});

test('negative indices count back from their own line', () => {
  const { mesh } = readObj(`${CORNERS}f -3 -2 -1\n${CORNERS}f -3 -2 -1`);
  expect([...mesh.indices]).toEqual([1, 2, 3, 5, 6, 7]);
});

test('reads lines and points, and vertices alone as a cloud', () => {
  const { lines, points } = readObj(`${CORNERS}l 1/1 2/1 -1\np 3 1`);
  expect([...lines]).toEqual([0, 1, 1, 3]);
  expect([...points]).toEqual([2, 0]);
  expect([...readObj(CORNERS).points]).toEqual([0, 1, 2, 3]);
});

test.each(['1 0.2 0', '255 51 0', '1 0.2 0 0.5'])(
  'the colour %s becomes linear, and none is white',
  (color) => {
    const { mesh } = readObj(`v 0 0 0\nv 0 0 0 ${color}`);
    expect([...mesh.colors]).toEqual([
      1,
      1,
      1,
      1,
      expect.closeTo(0.0331, 4),
      0,
    ]);
  },
);

test('copies a vertex once for each further normal, colour and all', () => {
  const { mesh } = readObj(
    `${CORNERS.replace('0 0 0', '0 0 0 1 0 0')}vn 0 0 2\nvn 0 1 0\n` +
      'f 1//1 2//1 3//1\nf 1//2 3//1 4//1\nf 1//1 2//1 4//1\nf 1//2 2//1 4//1',
  );
  expect([...mesh.indices]).toEqual([0, 1, 2, 4, 2, 3, 0, 1, 3, 4, 1, 3]);
  expect(tripleAt(mesh.normals, 0)).toEqual([0, 0, 1]);
  expect(tripleAt(mesh.normals, 4)).toEqual([0, 1, 0]);
  expect(tripleAt(mesh.colors, 4)).toEqual([1, 0, 0]);
});

test('works out normals that are missing, zero or NaN', () => {
  const { mesh } = readObj(
    `${CORNERS}vn 1 0 0\nvn 0 0 0\nvn nan nan nan\nf 1//1 2//2 3//3 4`,
  );
  expect([...mesh.normals]).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1]);
});

test('agrees with three on convex faces', async () => {
  const face = fc.record({
    sides: fc.integer({ min: 3, max: 9 }),
    tilt: fc.integer({ min: -5, max: 5 }),
  });
  await fc.assert(
    fc.property(fc.array(face, { minLength: 1 }), (faces) => {
      const text = faces
        .flatMap(({ sides, tilt }) => [
          ...range(sides).flatMap((i) => {
            const [x, y] = polar((2 * Math.PI * i) / sides);
            return [
              `v ${x} ${y} ${tilt * x} 0.25 ${i / 9} 1`,
              `vn ${y} 0 ${x}`,
            ];
          }),
          `f ${range(sides)
            .map((i) => `${i - sides}//${-1 - i}`)
            .join(' ')}`,
        ])
        .join('\n');
      const { mesh } = readObj(text);
      const { attributes } = new OBJLoader().parse(text).children[0].geometry;
      for (const name of ['position', 'normal', 'color'])
        expect(perCorner(mesh, mesh[`${name}s`])).toEqual(
          Array.from(attributes[name].array, (value) =>
            expect.closeTo(value, 5),
          ),
        );
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('problems', () => {
  test.each([
    ['v 1 2', 'three numbers'],
    ['v 1 2 x', '“x” is not a number'],
    ['v 1,5 2 3', 'comma'],
    ['v 1e99 0 0', 'too large'],
    ['vn 1 0', 'three numbers'],
    ['f 1 2', 'three corners'],
    ['l 1', 'two vertices'],
    ['f 0 1 2', 'counts from 1'],
    ['f 1 \\\n2 5', 'no vertex 5: the file has 4'],
    ['f 1 2 -5', 'counts back past'],
    ['f 1 2 2.5', 'whole number'],
    ['f 1 2 /3', 'whole number'],
    ['f 1//2 2//1 3//1\nvn 0 0 1', 'no normal 2'],
  ])('%j', (text, cause) => {
    expect(readObj(`# a\r\n\r\n${CORNERS}${text}`).problem).toEqual({
      line: 7,
      message: expect.stringContaining(cause),
    });
  });

  test('text that is not OBJ', () => {
    for (const text of ['', '<html>', 'solid a\nvertex 0 0 0'])
      expect(readObj(text).problem.message).toContain('no vertices');
  });

  test('limits', () => {
    const corners = LIMITS['corners in one face'];
    const face = `f${' 1'.repeat(corners)}\n`;
    const tooMany = Math.floor(LIMITS.triangles / (corners - 2)) + 1;
    expect(readObj(CORNERS + face).mesh.indices).toHaveLength(
      3 * (corners - 2),
    );
    expect(readObj(`${CORNERS}${face.trim()} 1`).problem.message).toContain(
      'corners in one face',
    );
    expect(readObj(CORNERS + face.repeat(tooMany)).problem).toEqual({
      line: 4 + tooMany,
      message: expect.stringContaining('3,000,000 triangles'),
    });
  });
});

test('a damaged file gives a sound model or a problem', async () => {
  const sample = `${CORNERS}v .4 .6 1 1 0 0\nvn 0 0 1\nf 1//1 2/1/1 3 -1 4\nl 1 2\np 3\n`;
  const edit = fc.tuple(
    fc.nat(sample.length),
    fc.nat(3),
    fc.constantFrom(...'0129-./\\#e \n\r\0vfl', '', 'NaN', '1e30'),
  );
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (old, [at, cut, added]) =>
          old.slice(0, at) + added + old.slice(at + cut),
        sample,
      );
      const { mesh, lines, points, problem } = readObj(text);
      if (problem) {
        expect(text.split(/\r\n?|\n/)[problem.line - 1]).toBeDefined();
        return;
      }
      const { positions, indices, normals = [], colors = [] } = mesh;
      expect([...positions, ...normals, ...colors].every(Number.isFinite)).toBe(
        true,
      );
      expect(Math.max(...indices, ...lines, ...points)).toBeLessThan(
        positions.length / 3,
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});
