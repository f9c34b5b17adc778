import type { Question } from "~/features/exams/client";
import type { Reading } from "../pack";
import { conclude, formatSize, placeProblem, refuseFile, startFindings } from "../reading/faults";
import { checkQuestions } from "./check-questions";
import { delimitedFormat } from "./delimited-format";
import { fileLimits, maxQuestionFileBytes } from "./limits";
import { problem } from "./messages";
import type { QuestionFormat } from "./written-question";

export { maxQuestionFileBytes };

const formats: QuestionFormat[] = [delimitedFormat];

/** How zip (xlsx, docx), old Office and PDF files start, in hex: renaming one to .csv does not convert it. */
const documentSignatures = ["504b0304", "d0cf11e0", "25504446"];

export function isQuestionFormat(name: string): boolean {
  return formats.some((format) => format.accepts(name));
}

/** Reads every question of a file, or gives every fault in it. `name` chooses the format and labels the faults. */
export async function readQuestionFile(
  name: string,
  bytes: Uint8Array,
  options: { skipUnsupported?: boolean; onCount?: (atMost: number) => void } = {},
): Promise<Reading<Question[]>> {
  if (bytes.length > maxQuestionFileBytes) {
    return refuseFile(name, null, problem("file_too_large", formatSize(maxQuestionFileBytes)));
  }
  const format = formats.find((candidate) => candidate.accepts(name));
  if (!format || documentSignatures.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    return refuseFile(name, null, problem("format_unsupported"));
  }

  const findings = startFindings();
  const written = await format.read(name, bytes, findings);
  const excess = written[fileLimits.questions];
  if (excess) return refuseFile(name, excess.line, problem("too_many_questions", fileLimits.questions));

  // A row too broken to read may yet be a question.
  if (written.length > 0) options.onCount?.(written.length + findings.faults.length);
  const questions = checkQuestions(name, written, options.skipUnsupported ?? false, findings);
  if (questions.length === 0 && findings.faults.length === 0) {
    // What was left out explains why nothing remains.
    findings.faults = [placeProblem(name, null, problem("questions_missing")), ...findings.notices];
  }
  return conclude(questions, findings);
}
