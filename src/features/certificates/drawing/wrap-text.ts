import { splitCharacters } from "./text-line";

/** A piece of text that stays on one line, with its width. */
export interface Word {
  text: string;
  width: number;
}

const breakAfter = /[ \-/·、。，：；！？）》」』】”\p{Script=Han}]/u;
const breakBefore = /[（《「『【“\p{Script=Han}]/u;
const neverEndsLine = /[\p{Ps}\p{Pi}]/u;
const neverStartsLine = /[ ·、。，：；！？,.:;!?%\p{Pe}\p{Pf}]/u;

function mayBreakBetween(before: string, after: string): boolean {
  if (neverEndsLine.test(before) || neverStartsLine.test(after)) return false;
  return breakAfter.test(before) || breakBefore.test(after);
}

/** Splits at spaces, hyphens and Chinese characters, keeping punctuation with the text that it belongs to. */
export function splitWords(text: string): string[] {
  const words: string[] = [];
  let previous: string | undefined;
  for (const character of splitCharacters(text)) {
    if (previous === undefined || mayBreakBetween(previous, character)) words.push(character);
    else words[words.length - 1] += character;
    previous = character;
  }
  return words;
}

export function wrapWords(words: Word[], width: number): string[] {
  const lines: Word[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.width + word.width <= width) {
      line.text += word.text;
      line.width += word.width;
    } else lines.push({ ...word });
  }
  return lines.map((line) => line.text.trimEnd());
}

/** As few lines as `wrapWords` gives, but of even length, so that none is left with a character or two. */
export function wrapEvenly(words: Word[], width: number): string[] {
  const lineCount = wrapWords(words, width).length;
  let narrowest = width;
  for (let step = width / 2; step > width / 500; step /= 2) {
    if (wrapWords(words, narrowest - step).length === lineCount) narrowest -= step;
  }
  return wrapWords(words, narrowest);
}
