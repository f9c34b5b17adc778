import { fnv1a } from "./hash";

/** The next number of a repeatable sequence, from `low` up to but excluding `high`. */
export type Random = (low: number, high: number) => number;

/** Mulberry32, so that a seed always draws the same picture. */
export function seededRandom(seed: string): Random {
  let state = fnv1a(seed);
  return (low, high) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  };
}
