import { optionLetter, type Question } from "~/features/exams/client";
import { checkQuestions, findOverlong, writeAnswer } from "~/features/packs/server";
import { AppError } from "~/platform/errors";
import { defineMessages, localise, plural, type Localised } from "~/platform/i18n/messages";
import { startFindings, type Problem } from "~/platform/reading/faults";
import type { QuestionDraft } from "./schemas";

/** In place of the words for a file, where those speak of its rows, columns and separators. */
const formWords = defineMessages({
  zh: {
    stem_missing: () => "请填写题干。",
    answer_missing: () => "请给出正确答案。",
    options_missing: () => "选择题至少要有两个选项。",
    option_empty: ({ options }: QuestionDraft) =>
      `选项 ${optionLetter(options.indexOf(""))} 是空的。请填写或删除它。`,
    blanks_mismatch: ({ key }: QuestionDraft) =>
      `题干中的每个空都要有答案，现在给出了 ${key.type === "blank" ? key.answer.length : 0} 个。`,
  },
  en: {
    stem_missing: () => "Write the question.",
    answer_missing: () => "Give the right answer.",
    options_missing: () => "A choice needs at least two options.",
    option_empty: ({ options }) =>
      `Option ${optionLetter(options.indexOf(""))} is empty. Fill it in or remove it.`,
    blanks_mismatch: ({ key }) =>
      `Each blank in the stem needs its answer, and this has ${plural(key.type === "blank" ? key.answer.length : 0, "answer")}.`,
  },
});

function inFormWords({ reason, message }: Problem, draft: QuestionDraft): Localised {
  return reason in formWords.en
    ? localise(formWords, (say) => say[reason as keyof typeof say](draft))
    : message;
}

/** The draft's field, from how a fault's reason or a file's column begins. */
function fieldOf(subject: string): string {
  if (/^(stem|blanks_missing|blanks_too_many)/.test(subject)) return "question.stem";
  if (subject.startsWith("option")) return "question.options";
  if (/^(answer|blank)/.test(subject)) return "question.key";
  const own = /^(points|topic|explanation)/.exec(subject)?.[0];
  return own ? `question.${own}` : "question";
}

/** Puts a question from the form through the checks of a file's row, so that whatever is saved also exports. */
export function checkDraft(draft: QuestionDraft): { question: Question; notices: Localised[] } {
  const { key, points, ...texts } = draft;
  const findings = startFindings();
  const written = { ...texts, line: 1, type: key.type, answer: writeAnswer(key), points: String(points) };
  const [question] = checkQuestions("", [written], false, findings);
  if (question) return { question, notices: findings.notices.map(({ message }) => message) };

  const overlong = findOverlong(written);
  const fields = findings.faults.map((fault) => ({
    field: fieldOf((fault.reason === "text_too_long" && overlong.shift()) || fault.reason),
    message: inFormWords(fault, draft),
  }));
  throw new AppError(400, findings.faults[0]!.reason, fields[0]!.message, { fields });
}
