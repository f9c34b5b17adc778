import { examErrors } from "./errors";
import type { AnswerValue, PaperQuestion } from "./paper";

function fits({ type, options, blanks }: PaperQuestion, value: AnswerValue): boolean {
  const isOption = (chosen: unknown): boolean => options.some(({ id }) => id === chosen);
  switch (type) {
    case "single":
      return isOption(value);
    case "multiple":
      return Array.isArray(value) && value.every(isOption);
    case "blank":
      return Array.isArray(value) && value.length <= blanks;
    case "boolean":
    case "number":
      return typeof value === type;
  }
}

/** An answer that could never be right is refused now, rather than acknowledged and scored as wrong. */
export function checkAnswer(paper: PaperQuestion[], questionId: string, value: AnswerValue): void {
  const index = paper.findIndex(({ id }) => id === questionId);
  const question = paper[index];
  if (!question) throw examErrors.question_not_found();
  if (value !== null && !fits(question, value)) throw examErrors.answer_invalid(index + 1);
}
