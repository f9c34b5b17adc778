import { mark, type MarkedText } from "./marked-text";
import { findStart, fold, locate, type SearchableText } from "./searchable-text";

export interface Field {
  text: SearchableText;
  weight: number;
  /** Initials match too much by chance in running text. */
  byInitials: boolean;
}

export interface Term {
  text: string;
  /** It could be pinyin, or initials. */
  mayBeSpelled: boolean;
  /** Of neighbouring characters, in a run of three or more Chinese ones. */
  pairs: Term[];
}

const maxTerms = 12;

/** Runs of Chinese, and runs of other letters and digits: `RAG入门` is two terms. */
function splitTerms(query: string): string[] {
  const terms = fold(query)
    .replaceAll("ü", "v")
    // An input method separates syllables with apostrophes.
    .replace(/(?<=[a-z])['’](?=[a-z])/g, "")
    .match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+[+#]*/gu);
  return [...new Set(terms)].slice(0, maxTerms);
}

export function readTerms(query: string): Term[] {
  const whole = (text: string): Term => ({ text, mayBeSpelled: /^[a-z]{2,}$/.test(text), pairs: [] });
  return splitTerms(query).map((text) => {
    const characters = [...text];
    const hasPairs = characters.length > 2 && /\p{Script=Han}/u.test(text);
    const pairs = hasPairs ? characters.slice(1).map((next, index) => whole(characters[index] + next)) : [];
    return { ...whole(text), pairs };
  });
}

const qualities = { folded: 1, pinyin: 0.7, initials: 0.5 };

function spellingWith({ text, byInitials }: Field, term: Term): keyof typeof qualities | undefined {
  if (findStart(text.folded, term.text) >= 0) return "folded";
  if (!term.mayBeSpelled) return undefined;
  if (findStart(text.pinyin, term.text) >= 0) return "pinyin";
  return byInitials && findStart(text.initials, term.text) >= 0 ? "initials" : undefined;
}

/** The score of the best field that holds the term; 0 when none does. The heaviest fields come first. */
function scoreWhole(fields: Field[], term: Term): number {
  let best = 0;
  for (const field of fields) {
    if (field.weight <= best) break;
    const spelling = spellingWith(field, term);
    if (spelling) best = Math.max(best, field.weight * qualities[spelling]);
  }
  return best;
}

/** Unspaced words: 机器入门 matches when each of its characters is in a pair that some field holds. */
function scoreByPairs(fields: Field[], { pairs }: Term): number {
  if (pairs.length === 0) return 0;
  const scores = pairs.map((pair) => scoreWhole(fields, pair));
  return 0.6 * Math.min(...[...scores, 0].map((score, index) => Math.max(scores[index - 1] ?? 0, score)));
}

/** Every term must be found, each in any field; otherwise 0. */
export function scoreFields(fields: Field[], terms: Term[]): number {
  let total = 0;
  for (const term of terms) {
    const score = scoreWhole(fields, term) || scoreByPairs(fields, term);
    if (score === 0) return 0;
    total += score;
  }
  return total;
}

/** What to highlight: each term, or its pairs where it is not found whole. */
export function termsFound(fields: Field[], terms: Term[]): Term[] {
  return terms.flatMap((term) => (scoreWhole(fields, term) > 0 ? term : term.pairs));
}

export function markText(field: Field, found: Term[]): MarkedText {
  const matches: number[] = [];
  for (const term of found) {
    const spelling = spellingWith(field, term);
    if (spelling) matches.push(...locate(field.text[spelling], term.text));
  }
  const { original } = field.text;
  if (matches.length === 0) return original;
  const isMatch = new Set(matches);
  const characters = [...original];
  for (const at of isMatch) {
    characters[at] = (isMatch.has(at - 1) ? "" : mark) + characters[at] + (isMatch.has(at + 1) ? "" : mark);
  }
  return characters.join("");
}
