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
  if (countLineEnds(text) > fileLimits.lines) {
    findings.faults.push(placeProblem(file, null, problem("too_many_lines", fileLimits.lines)));
    return [];
  }

  const body = text.replace(separatorLine, "");
  const delimiter = separatorLine.exec(text)?.[1] ?? findDelimiter(body);
  const { rows, unclosed } = splitRows(body, delimiter);
  for (const line of unclosed) findings.faults.push(placeProblem(file, line, problem("quote_unclosed")));
  const wide = rows.find((row) => row.cells.length > fileLimits.columns);
  if (!wide) return readTable(file, rows, findings);
  findings.faults.push(placeProblem(file, wide.line, problem("too_many_columns", fileLimits.columns)));
  return [];
}

/** The separator is the one that yields a header. Counting characters is misled by commas in the text. */
function findDelimiter(text: string): string {
  const opening = text.slice(0, 100_000);
  return delimiters.find((delimiter) => splitRows(opening, delimiter).rows.some(isHeader)) ?? ",";
}
