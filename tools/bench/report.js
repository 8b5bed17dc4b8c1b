// Statistics and printing for the benchmarks.

/**
 * @param {number[]} samples
 * @param {number} share From 0 to 1.
 * @returns {number}
 */
export function percentile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {{ under?: number, atLeast?: number, note?: string }} [target]
 */
export function report(what, value, unit, { under, atLeast, note = "" } = {}) {
  const met = value < (under ?? Number.POSITIVE_INFINITY) && value >= (atLeast ?? 0);
  const goal = under !== undefined ? `under ${under}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  const figure = `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit}`;
  console.log(`${what.padEnd(60)}${figure.padEnd(14)}${goal && `${met ? "meets" : "MISSES"} ${goal}  `}${note}`);
}

/**
 * @template Result
 * @param {() => Result} work
 * @returns {{ result: Result, milliseconds: number }}
 */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Multiples of the golden ratio scatter evenly, and are the same every time.
 * @param {number} length
 * @param {number} below
 * @returns {number[]}
 */
export const scattered = (length, below) =>
  Array.from({ length }, (_, index) => Math.floor(((index * GOLDEN_RATIO) % 1) * below));
