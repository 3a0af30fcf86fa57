import * as fc from 'fast-check';
import { evaluate } from 'mathjs';
import { expect, test } from 'vitest';
import { evaluateTyped } from './expression';

test.each([
  ['1/sqrt(2)', 0.707106781186547],
  ['−0.5', -0.5],
  ['+.5', 0.5],
  ['5.', 5],
  ['-0', 0],
  ['2pi', 6.28318530717959],
  ['π/8', 0.392699081698724],
  ['Math.PI', 3.14159265358979],
  ['√2', 1.4142135623731],
  ['2√9/3', 2],
  ['√(9+16)', 5],
  ['3×2', 6],
  ['3÷2', 1.5],
  ['cos(30°)', 0.866025403784439],
  ['sin(pi/6)', 0.5],
  ['sin(30)', -0.988031624092862],
  ['cos(90°)', 0],
  ['sin(720º)', 0],
  ['tan(45°)', 1],
  ['sin(60°/2)', 0.5],
  ['0.1+0.2-0.3', 0],
  ['1e-20', 1e-20],
  ['sin(1e-20)', 1e-20],
  ['1E3', 1000],
  ['\u00a01\u202f+\u00a02\u200b\n', 3],
  ['－１２．５', -12.5],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['1234,567', 1234.567],
  ['sqrt(2,25)', 1.5],
  ['3²', 9],
  ['10⁻³', 0.001],
  ['−2^2', -4],
  ['2**3', 8],
  ['½', 0.5],
  ['−1½', -1.5],
])('%j is %d', (text, value) => {
  expect(evaluateTyped(text, 'plain')).toEqual({ value });
});

test.each([
  ['30', 30],
  ['30°', 30],
  ['−30 deg', -30],
  ['90°/4', 22.5],
  ['π/8', 22.5],
  ['2π', 360],
  ['atan(1)', 45],
  ['arccos(0,5)', 60],
  ['abs(-pi)', 180],
  ['π/4 + 30°', 75],
  ['30° + 15', 45],
  ['90 − atan(1)', 45],
  ['30 sin(π/6)', 15],
  ['30*pi/180', 30],
  ['atan(1)*180/pi', 45],
  ['180/pi', 57.2957795130823],
  ['sin(30)', -0.988031624092862],
])('%j is %d degrees', (text, value) => {
  expect(evaluateTyped(text, 'degrees')).toEqual({ value });
});

test.each([
  [' ', 'empty'],
  ['30°', 'not an angle'],
  ['1,000', 'Type 1000 or 1.000'],
  ['1.000,5', 'one decimal point'],
  ['1,2,3', 'one number'],
  ['1 000', 'no spaces'],
  ['sin(30°15)', 'one °'],
  ['1/0', 'zero'],
  ['tan(90°)', 'infinite'],
  ['1/9^9^9', 'too large'],
  ['1e999', 'too large'],
  ['sqrt(-1)', 'real numbers'],
  ['asin(2)', 'real numbers'],
  ['sin 30', 'brackets'],
  ['sin(1, 2)', 'one number'],
  ['(1+2', 'bracket missing'],
  ['sum(1:2e7)', '“:”'],
  ['a=1', '“=”'],
  ['[1]', '“[”'],
  ['5!', '“!”'],
  ['1#2', '“#”'],
  ['2 cm', '“cm”'],
  ['2i', '“i”'],
  ['5 mod 2', '“mod”'],
  ['true', 'not a number'],
  ['pi.constructor', 'not a number'],
  ['constructor(1)', 'functions you can use'],
  ['1+'.repeat(100) + '1', '200 characters'],
])('%j is refused', (text, cause) => {
  expect(evaluateTyped(text, 'plain')).toEqual({
    problem: expect.stringContaining(cause),
  });
});

test('arithmetic agrees with the evaluator in mathjs', async () => {
  const term = fc.tuple(
    fc.constantFrom('+', '-', '*', '/', '*-'),
    fc.integer({ min: 1, max: 9 }),
  );
  await fc.assert(
    fc.property(fc.array(term, { maxLength: 6 }), (terms) => {
      const text = '7' + terms.flat().join('');
      expect(evaluateTyped(text, 'plain').value).toBeCloseTo(evaluate(text), 7);
    }),
    { seed: 1 },
  );
});

test('any text gives a finite number or a message', async () => {
  const piece = fc.constantFrom(
    ...'012.,()+-*/^°π√e² ',
    'sin',
    'atan(',
    'not ',
    'to',
    'null',
  );
  await fc.assert(
    fc.property(
      fc.string({ unit: piece }),
      fc.constantFrom('plain', 'degrees'),
      (text, unit) => {
        const { value, problem } = evaluateTyped(text, unit);
        expect(Number.isFinite(value)).toBe(!problem);
      },
    ),
    { seed: 1, numRuns: 5000 },
  );
});
