import type { Findings } from "../reading/faults";

/** A question as text, cut out of its file but not yet checked. What the author left out is "". */
export interface WrittenQuestion {
  line: number;
  type: string;
  stem: string;
  /** By letter, so an option that was left empty keeps its place. */
  options: string[];
  answer: string;
  explanation: string;
  points: string;
  topic: string;
}

/** A kind of question file. It only cuts the file into questions; the checks are the same for every format. */
export interface QuestionFormat {
  accepts(name: string): boolean;
  read(name: string, bytes: Uint8Array, findings: Findings): WrittenQuestion[] | Promise<WrittenQuestion[]>;
}

export function optionLetter(index: number): string {
  return String.fromCharCode(65 + index);
}
