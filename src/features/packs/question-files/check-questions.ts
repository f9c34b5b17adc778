import type { Question } from "~/features/exams/client";
import { excerpt, placeProblem, type Findings, type Problem } from "../reading/faults";
import { foldKeyword } from "../reading/typed-text";
import { fileLimits, textLimits } from "./limits";
import { problem } from "./messages";
import { readAnswer } from "./read-answer";
import { recogniseType, recogniseVerdict, type WrittenType } from "./vocabulary";
import { optionLetter, type WrittenQuestion } from "./written-question";

/** Turns written questions into checked ones. Each ends up in the result, in a fault or in a notice. */
export function checkQuestions(
  file: string,
  writtenQuestions: WrittenQuestion[],
  skipUnsupported: boolean,
  findings: Findings,
): Question[] {
  const questions: Question[] = [];
  const firstLines = new Map<string, number>();
  for (const written of writtenQuestions) {
    const notify = (notice: Problem): unknown =>
      findings.notices.push(placeProblem(file, written.line, notice));
    const type = recogniseType(written.type);
    if (!type && written.type !== "" && skipUnsupported) {
      notify(problem("question_skipped", excerpt(written.type), excerpt(written.stem)));
      continue;
    }
    const result = type ? checkQuestion(type, written) : checkUntyped(written);
    if (Array.isArray(result)) {
      findings.faults.push(...result.map((fault) => placeProblem(file, written.line, fault)));
      continue;
    }
    questions.push(result);
    findRepeatedOptions(result.options).forEach(notify);
    const wording = JSON.stringify([result.stem, result.options]);
    const firstLine = firstLines.get(wording);
    if (firstLine) notify(problem("question_repeated", firstLine));
    else firstLines.set(wording, written.line);
  }
  return questions;
}

function checkUntyped({ type, stem, answer }: WrittenQuestion): Problem[] {
  if (type !== "") return [problem("type_unsupported", excerpt(type))];
  return [
    problem("type_missing"),
    ...(stem === "" ? [problem("stem_missing")] : []),
    ...(answer === "" ? [problem("answer_missing")] : []),
  ];
}

function checkQuestion(type: WrittenType, written: WrittenQuestion): Question | Problem[] {
  const overlong = checkLengths(written);
  if (overlong.length > 0) return overlong;

  const problems = checkOptions(type, written.options);
  if (written.stem === "") problems.unshift(problem("stem_missing"));
  const question = readAnswer(type, written);
  if ("reason" in question) problems.push(question);
  const points = readPoints(written.points);
  if (points === null) problems.push(problem("points_invalid", excerpt(written.points), fileLimits.points));
  if ("reason" in question || problems.length > 0) return problems;

  const { explanation, topic } = written;
  return {
    ...question,
    ...(explanation && { explanation }),
    ...(points && { points }),
    ...(topic && { topic }),
  };
}

function checkLengths(written: WrittenQuestion): Problem[] {
  return (["stem", "option", "answer", "explanation", "topic"] as const)
    .filter((field) =>
      (field === "option" ? written.options : [written[field]]).some(
        (text) => text.length > textLimits[field],
      ),
    )
    .map((field) => problem("text_too_long", field, textLimits[field]));
}

function checkOptions(type: WrittenType, options: string[]): Problem[] {
  if (type === "blank" || type === "number" || type === "boolean") {
    const harmless = type === "boolean" && options.every((option) => recogniseVerdict(option) !== undefined);
    return options.length === 0 || harmless ? [] : [problem("options_unexpected")];
  }
  if (options.length < 2) return [problem("options_missing")];
  // Closing the gap would move the letters from under the answer.
  return options.includes("") ? [problem("option_empty", optionLetter(options.indexOf("")))] : [];
}

function findRepeatedOptions(options: string[]): Problem[] {
  return options.flatMap((option, index) => {
    const first = options.indexOf(option);
    return first < index ? [problem("option_repeated", optionLetter(first), optionLetter(index))] : [];
  });
}

/** Undefined when none are given, null when they are not valid. */
function readPoints(text: string): number | null | undefined {
  if (text === "") return undefined;
  // Before three digits a comma may group thousands; before one or two it can only be a decimal comma.
  const typed = foldKeyword(text).replace(/,(?=\d\d?$)/, ".");
  const points = Number(/^\+?([\d.]+(?:e[+-]?\d+)?) ?(?:分|points?|pts?)?$/.exec(typed)?.[1]);
  return points > 0 && points <= fileLimits.points && Number(points.toFixed(2)) === points ? points : null;
}
