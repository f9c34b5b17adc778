import type { QuestionType } from "./question";

/** An option's id, a list of them, a boolean, the text of each blank, or a number. Null is no answer. */
export type AnswerValue = string | string[] | boolean | number | null;

/** A question as one attempt drew it. It stays on the server: `letter` would give the key away. */
export interface PaperQuestion {
  id: string;
  type: QuestionType;
  keyVersion: number;
  points: number;
  topic: string | null;
  blanks: number;
  /** In the order shown, each with the letter that its author gave it. */
  options: { id: string; letter: string }[];
}

export function optionLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

export function optionIndex(letter: string): number {
  return letter.charCodeAt(0) - 65;
}

/** A question with one of its blanks still empty is not. */
export function isAnswered(value: AnswerValue | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every((item) => item.trim() !== "");
  return value !== null && value !== undefined;
}
