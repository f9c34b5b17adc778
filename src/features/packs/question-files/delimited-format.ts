import type { Fault } from "../pack";
import { decodeText } from "../reading/decode-text";
import { collect, placeProblem, type Findings } from "../reading/faults";
import { countLineEnds, normaliseLineEnds } from "../reading/typed-text";
import { fileLimits } from "./limits";
import { problem } from "./messages";
import { isHeader } from "./read-header";
import { readTable } from "./read-table";
import { splitRows } from "./split-rows";
import type { QuestionFormat, WrittenQuestion } from "./written-question";

const delimiters = [",", "\t", ";", "，", "|"];

/** Excel's own way of naming the separator. */
const separatorLine = /^"?sep=([^\n"\w])"?[,;\t ]*(?=\n)/i;

/** CSV and TSV. The extension does not tell them apart: Excel saves tabs as .txt, and semicolons as .csv. */
export const delimitedFormat: QuestionFormat = {
  accepts: (name) => /\.(?:csv|tsv|tab|txt)$/i.test(name) || !/\.\w+$/.test(name),
  read: readDelimited,
};

function readDelimited(file: string, bytes: Uint8Array, findings: Findings): WrittenQuestion[] {
  const decoded = collect(decodeText(file, bytes), findings);
  if (decoded === undefined) return [];
  const text = normaliseLineEnds(decoded);
  const oversized = checkSize(file, text);
  if (oversized) {
    findings.faults.push(oversized);
    return [];
  }

  const body = text.replace(separatorLine, "");
  const delimiter = separatorLine.exec(text)?.[1] ?? findDelimiter(body);
  const { rows, unclosed } = splitRows(body, delimiter);
  for (const line of unclosed) findings.faults.push(placeProblem(file, line, problem("quote_unclosed")));
  return readTable(file, rows, findings);
}

function checkSize(file: string, text: string): Fault | undefined {
  if (countLineEnds(text) > fileLimits.lines)
    return placeProblem(file, null, problem("too_many_lines", fileLimits.lines));
  const long = text.split("\n").findIndex((line) => line.length > fileLimits.lineLength);
  return long === -1
    ? undefined
    : placeProblem(file, long + 1, problem("line_too_long", fileLimits.lineLength));
}

/** The separator is the one that yields a header. Counting characters is misled by commas in the text. */
function findDelimiter(text: string): string {
  const opening = text.slice(0, 100_000);
  return delimiters.find((delimiter) => splitRows(opening, delimiter).rows.some(isHeader)) ?? ",";
}
