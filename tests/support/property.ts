import * as fc from "fast-check";

/** Runs a property on a fixed seed, so that a failure repeats. */
export function forAll(arbitraries, predicate, numRuns = 50) {
  return fc.assert(fc.asyncProperty(...arbitraries, predicate), { seed: 1, numRuns });
}

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** The numbers from 0 to `count - 1`. */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** Fails if counts that should be equal differ more than chance explains (χ², four deviations). */
export function expectUniform(counts, expectedKinds) {
  if (counts.length !== expectedKinds) {
    throw new Error(`${counts.length} outcomes were seen, not ${expectedKinds}`);
  }
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  const freedom = counts.length - 1;
  if (chiSquared > freedom + 4 * Math.sqrt(2 * freedom)) {
    throw new Error(`not uniform: χ² is ${chiSquared.toFixed(1)} on ${freedom} degrees of freedom`);
  }
}

/** How often each distinct value occurs. */
export function tally(values) {
  return [...Map.groupBy(values, String).values()].map((group) => group.length);
}
