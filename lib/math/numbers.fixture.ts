import * as fc from 'fast-check';
import { expect } from 'vitest';

/** Spread evenly, where fast-check's own doubles crowd round zero. */
export const real = (low: number, high: number) =>
  fc.noBias(
    fc.integer({ min: 0, max: 1e6 }).map((i) => low + ((high - low) * i) / 1e6),
  );

export const vec3 = (low = -5, high = 5) =>
  fc.tuple(real(low, high), real(low, high), real(low, high));

export const angle = real(-7, 7);

/** Holds a claim against the same random inputs on every run. */
export function forAll<Inputs extends [unknown, ...unknown[]]>(
  inputs: { [K in keyof Inputs]: fc.Arbitrary<Inputs[K]> },
  claim: (...values: Inputs) => void,
  numRuns = 100,
): Promise<void> {
  return fc.assert(
    fc.property(fc.tuple<Inputs>(...inputs), (values) => {
      claim(...values);
    }),
    { seed: 1, numRuns, endOnFailure: true },
  );
}

const numbersIn = (value: unknown) => [value].flat(4) as number[];

/** Numbers, or nested lists of them. The tolerance is relative above 1. */
export function expectClose(
  actual: unknown,
  expected: unknown,
  tolerance = 1e-9,
): void {
  const [got, wanted] = [numbersIn(actual), numbersIn(expected)];
  const forgiven = got.map((value, i) =>
    typeof value === 'number' &&
    Math.abs(value - wanted[i]) <= tolerance * Math.max(1, Math.abs(wanted[i]))
      ? wanted[i]
      : value,
  );
  expect(forgiven).toEqual(wanted);
}
