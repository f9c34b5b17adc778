/**
 * A text with a NUL, which no stored text holds, before and after each match. A page's data is copied for the browser
 * value by value, so one string costs far less than a list of pieces.
 */
export type MarkedText = string;

export const mark = "\0";

export interface Highlights {
  title: MarkedText;
  summary: MarkedText;
  tags: MarkedText[];
  chapters: { url: string; title: MarkedText }[];
}

export function toPieces(marked: MarkedText): { text: string; match: boolean }[] {
  return marked
    .split(mark)
    .map((text, index) => ({ text, match: index % 2 === 1 }))
    .filter(({ text }) => text);
}
