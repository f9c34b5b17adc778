import { optionLetter, questionLimits, type Question } from "~/features/exams/client";
import { excerpt, placeProblem, type Findings, type Problem } from "~/platform/reading/faults";
import { foldKeyword } from "~/platform/reading/typed-text";
import type { Fault } from "../pack";
import { formatProblem } from "./format-messages";
import { inferType, type InferredType } from "./infer-type";
import { fileLimits, textLimits } from "./limits";
import { problem } from "./messages";
import { findAnnotatedBlanks, readAnswer } from "./read-answer";
import { asRefused, asSkipped, withLandmark } from "./reword-problem";
import { recogniseType, recogniseVerdict, type WrittenType } from "./vocabulary";
import { objectMark, type WrittenQuestion } from "./written-question";

/** Turns written questions into checked ones. Each ends up in the result, in a fault or in a notice. */
export function checkQuestions(
  file: string,
  writtenQuestions: WrittenQuestion[],
  skipUnsupported: boolean,
  findings: Findings,
  onQuestion?: (question: Question, written: WrittenQuestion) => void,
): Question[] {
  const questions: Question[] = [];
  const firsts = new Map<string, { line: number; key: string }>();
  for (const written of writtenQuestions) {
    const place = (found: Problem): Fault =>
      placeProblem(
        written.file ?? file,
        written.line,
        written.landmark ? withLandmark(found, written.landmark) : found,
      );
    const notify = (notice: Problem): unknown => findings.notices.push(place(notice));
    const type = written.type === "" ? inferType(written) : recogniseType(written.type);
    const obstacle = findObstacle(type, written);
    if (obstacle) {
      if (skipUnsupported) notify(asSkipped(obstacle, excerpt(written.stem.replaceAll(objectMark, ""))));
      else findings.faults.push(place(asRefused(obstacle)));
      continue;
    }
    const result = written.fault
      ? [written.fault]
      : type && type !== "open"
        ? checkQuestion(type, written)
        : checkUntyped(written);
    if (Array.isArray(result)) {
      findings.faults.push(...result.map(place));
      continue;
    }
    const { wording, key } = inAnyOrder(result);
    const first = firsts.get(wording);
    if (first && first.key !== key) {
      findings.faults.push(place(problem("question_contradicted", first.line)));
      continue;
    }
    questions.push(result);
    onQuestion?.(result, written);
    if ((written.explanation + written.topic).includes(objectMark)) notify(formatProblem("object_left_out"));
    findRepeatedOptions(result.options).forEach(notify);
    findAnnotatedBlanks(result).forEach(notify);
    if (first) notify(problem("question_repeated", first.line));
    else firsts.set(wording, { line: written.line, key });
  }
  return questions;
}

/** A question and its key as a candidate meets them: options are shuffled, so their letters and order do not count. */
function inAnyOrder(question: Question): { wording: string; key: string } {
  const { type, stem, options } = question;
  const key =
    question.type === "single" || question.type === "multiple"
      ? options.filter((_, index) => question.answer.includes(optionLetter(index))).sort()
      : question.type === "blank"
        ? question.answer.map((spellings) => spellings.toSorted())
        : question.answer;
  return {
    wording: JSON.stringify([stem, options.length > 0 ? options.toSorted() : type]),
    key: JSON.stringify(key),
  };
}

function findObstacle(type: InferredType, written: WrittenQuestion): Problem | undefined {
  if (written.obstacle) return written.obstacle;
  if (!type && written.type !== "") return problem("type_unsupported", excerpt(written.type));
  if ([written.stem, written.answer, ...written.options].some((text) => text.includes(objectMark)))
    return formatProblem("object_unsupported");
  return type === "open" && !written.fault ? formatProblem("open_question") : undefined;
}

function checkUntyped({ stem, answer }: WrittenQuestion): Problem[] {
  return [
    ...(stem === "" ? [problem("stem_missing")] : []),
    answer === "" ? problem("answer_missing") : problem("type_missing", excerpt(answer)),
  ];
}

function checkQuestion(type: WrittenType, written: WrittenQuestion): Question | Problem[] {
  const overlong = findOverlong(written);
  if (overlong.length > 0) return overlong.map((field) => problem("text_too_long", field, textLimits[field]));

  const problems = checkOptions(type, written.options);
  if (written.stem === "") problems.unshift(problem("stem_missing"));
  const question = readAnswer(type, written);
  if ("reason" in question) problems.push(question);
  const points = readPoints(written.points);
  if (points === null) problems.push(problem("points_invalid", excerpt(written.points), fileLimits.points));
  if ("reason" in question || problems.length > 0) return problems;

  const [explanation, topic] = [written.explanation, written.topic].map((text) =>
    text.replaceAll(objectMark, "").trim(),
  );
  return {
    ...question,
    ...(explanation && { explanation }),
    ...(points && { points }),
    ...(topic && { topic }),
  };
}

export function findOverlong(written: WrittenQuestion): (keyof typeof textLimits)[] {
  return (["stem", "option", "answer", "explanation", "topic"] as const).filter((field) =>
    (field === "option" ? written.options : [written[field]]).some((text) => text.length > textLimits[field]),
  );
}

function checkOptions(type: WrittenType, options: string[]): Problem[] {
  if (type === "blank" || type === "number" || type === "boolean") {
    const harmless = type === "boolean" && options.every((option) => recogniseVerdict(option) !== undefined);
    return options.length === 0 || harmless ? [] : [problem("options_unexpected")];
  }
  if (options.length > questionLimits.options) return [problem("options_too_many", questionLimits.options)];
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
