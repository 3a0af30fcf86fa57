import * as fc from 'fast-check';
import { mat4 } from 'gl-matrix';
import { format, matrix } from 'mathjs';
import { inspect } from 'node:util';
import { Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { TEXT_TARGETS } from '../conventions/matrix-text';
import { evaluateTyped } from '../figure/expression';
import { transpose } from '../math/matrix';
import { expectClose, forAll } from '../math/numbers.fixture';
import { readPasted, widened } from './pasted-matrix';

const read = (text) => readPasted(text, (cell) => evaluateTyped(cell, 'plain'));

const ROWS = [
  [0.5, -0.25, 0, 10],
  [0.25, 0.5, 0, -20],
  [0, 0, 1, 30.5],
  [0, 0, 0, 1],
];
const COLUMNS = transpose(ROWS);
const grid = (gap, end = '\n', cell = String, rows = ROWS) =>
  rows.map((row) => row.map((value) => cell(value)).join(gap)).join(end);
const comma = (value) => String(value).replace('.', ',');

test.each(
  Object.entries({
    spaces: grid('   '),
    'a byte-order mark, true minuses and CR': `\ufeff${grid('\u00a0', '\r').replaceAll('-', '−')}`,
    CSV: grid(',', '\r\n'),
    'quoted CSV': grid(',', '\n', (value) => `"${value}"`),
    'a Markdown fence': `\`\`\`csv\n${grid(',')}\n\`\`\``,
    'European CSV': grid(';', '\r\n', comma),
    'decimal commas between spaces': grid(' ', '\n', comma),
    'three decimal places after commas': grid('\t', '\n', (value) =>
      comma(value.toFixed(3)),
    ),
    'a Markdown table': `| ${grid(' | ', ' |\n| ')} |`,
    NumPy: `array([[${grid(', ', '],\n  [', (value) => value.toExponential(3))}]], dtype=float32)`,
    'a list of NumPy scalars': `[[${grid(', ', '], [', (value) => `np.float64(${value})`)}]]`,
    PyTorch: `tensor([[${grid(', ', '],\n [')}]], device='cuda:0')`,
    'MATLAB source': `M = [${grid(' ', '; ')}];`,
    'MATLAB with a factor': `ans =\n\n  4×4 single matrix\n\n   1.0e+02 *\n\n${grid('  ', '\n', (value) => (value / 100).toFixed(4))}`,
    Julia: `4×4 Matrix{Float64}:\n ${grid('  ', '\n ')}`,
    R: `     [,1] [,2] [,3] [,4]\n${ROWS.map((row, i) => `[${i + 1},] ${row.join(' ')}`).join('\n')}`,
    Mathematica: `{{${grid(', ', '}, {')}}}`,
    Blender: `Matrix(((${grid(', ', '),\n    (')})))`,
    'Blender’s print': `<Matrix 4x4 (${grid(', ', ')\n    (')})>`,
    'Eigen source': `Eigen::Matrix4f m;\nm << ${grid(', ', ',\n')};`,
    'GLM’s print': `dmat4x4((${grid(', ', '), (', String, COLUMNS)}))`,
    'GLSL columns': `mat4 m = mat4(vec4(${grid(', ', '), // a column\n vec4(', String, COLUMNS)}));`,
    'a C array': `float m[16] = {\n${grid(', ', ',\n', (value) => `${value.toFixed(2)}f`, COLUMNS)}\n};`,
    'Unity source': `new Matrix4x4(new Vector4(${grid(', ', '), new Vector4(', (value) => `${value}f`, COLUMNS)}))`,
    CSS: `transform: matrix3d(${COLUMNS.flat().join(', ')});`,
    'a browser’s typed array': `Float32Array(16) [${COLUMNS.flat().join(', ')}, buffer: ArrayBuffer(64), byteLength: 64, byteOffset: 0, length: 16]`,
    'a typed array as JSON': JSON.stringify(Float32Array.from(COLUMNS.flat())),
    'Node’s three.js': inspect(new Matrix4().set(...ROWS.flat())),
    'gl-matrix': mat4.str(COLUMNS.flat()),
    mathjs: format(matrix(ROWS)),
    'a bare list of rows': ROWS.flat().join(' '),
    'a bare list of columns': COLUMNS.flat().join('\n'),
    LaTeX: String.raw`$M = \left[\begin{array}{cccc} \frac{1}{2} & -\tfrac{1}{\sqrt{16}} & 0 & 1 \times 10^{1} \\ 0.25 & \cos(60^\circ) & 0 & -20 \\ 0&0&1&30.5 \\ 0&0&0&1 \end{array}\right]$`,
    sums: 'cos(π/3)  -1/4  0  2 * 5\n(1/2)^2  sin(30°)  0  -20\n0 0 1 30 + 1/2\n0 0 0 1',
    'its top three rows': grid(' ', '\n', String, ROWS.slice(0, 3)),
    'four rows of three': grid(' ', '\n', String, transpose(ROWS.slice(0, 3))),
  }),
)('reads %s', (_, text) => {
  const pasted = read(text);
  expect(pasted).not.toHaveProperty('problem');
  expectClose(widened(pasted.rows).flat(), ROWS.flat());
});

test.each(Object.keys(TEXT_TARGETS))(
  'what the book copies as %s comes back the same',
  async (target) => {
    const part = fc.integer({ min: -999, max: 999 }).map((n) => n / 8);
    const row = fc.tuple(part, part, part, part);
    await forAll(
      [row, row, row],
      (...top) => {
        const rows = [...top, [0, 0, 0, 1]];
        expectClose(
          read(TEXT_TARGETS[target].write(rows, 'column'))
            .rows.flat()
            .map((value) => Math.round(value * 8) / 8),
          rows.flat(),
        );
      },
      30,
    );
  },
);

test('a grid is read as it looks, with a hint and the other way on offer', () => {
  expect(read(grid(' ', '\n', String, COLUMNS))).toEqual({
    rows: COLUMNS,
    other: ROWS,
    how: expect.stringContaining('row vectors'),
  });
});

test('a bare projection is read in the order that makes it one', () => {
  const columns = [...mat4.perspective([], 1, 1.5, 0.5, 50)];
  const { rows, how } = read(columns.join());
  expect([rows[3], how]).toEqual([
    [0, 0, -1, 0],
    expect.stringContaining('column by column'),
  ]);
  expect(read(rows.flat().join())).toMatchObject({
    rows,
    how: expect.stringContaining('row by row'),
  });
});

test('a 3×3 is a turn in space, unless it moves points of a plane', () => {
  expect(widened(read('0 -1 0\n1 0 0\n0 0 2').rows)[2]).toEqual([0, 0, 2, 0]);
  expect(widened(read('1 0 5\n0 1 6\n0 0 1').rows)[0]).toEqual([1, 0, 0, 5]);
});

test.each([
  ['hello', 'no numbers'],
  ['1 0 0 0\n0 1 0 0\n0 0 1\n0 0 0 1', 'Row 3 has 3 entries, but row 1 has 4'],
  ['1 0 0 0 0\n1 0 0\n0 0 1 0\n0 0 0 1', 'Row 1 has 5'],
  ['1, 2, 3, 4, 5', 'are 5 entries'],
  [grid(' ').replace('10', 'tx'), 'Row 1, entry 4, “tx”'],
  [grid(' ').replace('10', 'NaN'), 'divided by zero'],
  [grid('\t').replace('10', '1,000'), 'thousands or decimals'],
  [
    '#DIV/0!\t0\t0\t0\n0\t1\t0\t0\n0\t0\t1\t0\n0\t0\t0\t1',
    'Row 1, entry 1, “#DIV/0!”',
  ],
  ['1 '.repeat(3000), 'too long'],
])('other text names its problem (%#)', (text, cause) => {
  expect(read(text).problem).toContain(cause);
});

test('mangled text never throws, and gives only finite numbers', () =>
  forAll(
    [
      fc.nat(60),
      fc.nat(5),
      fc.string({ unit: fc.constantFrom(...'()[]{},; \n\t\\e-.x0:=') }),
    ],
    (at, lost, junk) => {
      const text = `[[${grid(', ', '],\n[')}]]`;
      const pasted = read(text.slice(0, at) + junk + text.slice(at + lost));
      expect(
        'problem' in pasted || pasted.rows.flat().every(Number.isFinite),
      ).toBe(true);
    },
    500,
  ));
