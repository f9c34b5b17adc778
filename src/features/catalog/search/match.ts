import type { MarkedText } from "../schemas";
import { fold, locate, type SearchableText } from "./searchable-text";

export interface Field {
  text: SearchableText;
  weight: number;
  /** Initials match too much by chance in running text. */
  byInitials: boolean;
}

export interface Match {
  score: number;
  /** For each field, the characters to highlight. */
  marks: Map<Field, Set<number>>;
}

const maxTerms = 12;

/** Runs of Chinese, and runs of other letters and digits: `RAG入门` is two terms. */
export function splitTerms(query: string): string[] {
  const terms = fold(query)
    .replaceAll("ü", "v")
    // An input method separates syllables with apostrophes.
    .replace(/(?<=[a-z])['’](?=[a-z])/g, "")
    .match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+[+#]*/gu);
  return [...new Set(terms)].slice(0, maxTerms);
}

function findIn({ text, byInitials }: Field, term: string): { found: number[]; quality: number } {
  const literal = locate(text.folded, term);
  if (literal.length > 0 || !/^[a-z]{2,}$/.test(term)) return { found: literal, quality: 1 };
  const spelled = locate(text.pinyin, term);
  if (spelled.length > 0 || !byInitials) return { found: spelled, quality: 0.7 };
  return { found: locate(text.initials, term), quality: 0.5 };
}

/** The score of the best field that holds the term; 0 when none does. */
function scoreWhole(fields: Field[], term: string, marks: Match["marks"]): number {
  let best = 0;
  for (const field of fields) {
    const { found, quality } = findIn(field, term);
    if (found.length === 0) continue;
    marks.set(field, new Set([...(marks.get(field) ?? []), ...found]));
    best = Math.max(best, field.weight * quality);
  }
  return best;
}

/** Unspaced words: 机器入门 matches when each of its characters is in a pair that some field holds. */
function scoreByPairs(fields: Field[], term: string, marks: Match["marks"]): number {
  const characters = [...term];
  if (characters.length < 3 || !/\p{Script=Han}/u.test(term)) return 0;
  const pairs = characters.slice(1).map((next, index) => scoreWhole(fields, characters[index] + next, marks));
  return 0.6 * Math.min(...characters.map((_, index) => Math.max(pairs[index - 1] ?? 0, pairs[index] ?? 0)));
}

/** Every term must be found, each in any field. */
export function matchFields(fields: Field[], terms: string[]): Match | undefined {
  const match: Match = { score: 0, marks: new Map() };
  for (const term of terms) {
    const score = scoreWhole(fields, term, match.marks) || scoreByPairs(fields, term, match.marks);
    if (score === 0) return undefined;
    match.score += score;
  }
  return terms.length > 0 ? match : undefined;
}

export function markText(field: Field, { marks }: Match): MarkedText {
  const pieces: MarkedText = [];
  field.text.characters.forEach((character, index) => {
    const match = marks.get(field)?.has(index) ?? false;
    const last = pieces.at(-1);
    if (last?.match === match) last.text += character;
    else pieces.push({ text: character, match });
  });
  return pieces;
}
