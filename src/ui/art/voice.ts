import { fullTurn } from "./geometry";
import { seededRandom } from "./random";

/** Loudness from 0 to 1, at a time from 0 to 1. It ends as it starts, so it can close into a ring. */
export type Voice = (time: number) => number;

/** An envelope that looks like speech: a swell for each syllable, a slow stress, and a fast tremor. */
export function voice(seed: string, syllables: number): Voice {
  const random = seededRandom(seed);
  const oscillator = (cycles: number): ((time: number) => number) => {
    const phase = random(0, fullTurn);
    return (time) => Math.sin(time * fullTurn * cycles + phase);
  };
  const swell = oscillator(syllables / 2);
  const stress = oscillator(2);
  const tremor = oscillator(syllables * 3 + 2);
  const grain = oscillator(syllables * 7 + 1);
  return (time) =>
    Math.abs(swell(time)) ** 1.3 *
    (0.72 + 0.28 * stress(time)) *
    (0.68 + 0.2 * tremor(time) + 0.12 * grain(time));
}
