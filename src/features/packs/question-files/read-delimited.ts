import { placeProblem, type Findings } from "../reading/faults";
import { checkLines } from "./check-lines";
import { problem } from "./messages";
import { isHeader, isQuestionHeader } from "./read-header";
import { readTable } from "./read-table";
import { splitRows, type Row } from "./split-rows";
import type { WrittenQuestion } from "./written-question";

const delimiters = [",", "\t", ";", "，", "|"];

/** Excel's own way of naming the separator. */
const separatorLine = /^"?sep=([^\n"\w])"?[,;\t ]*(?=\n)/i;

/** CSV and TSV. The extension does not tell them apart: Excel saves tabs as .txt, and semicolons as .csv. */
export function readDelimited(file: string, text: string, findings: Findings): WrittenQuestion[] {
  checkLines(text);
  const body = text.replace(separatorLine, "");
  const delimiter = separatorLine.exec(text)?.[1] ?? findDelimiter(body, isHeader) ?? ",";
  const { rows, unclosed } = splitRows(body, delimiter);
  for (const line of unclosed) findings.faults.push(placeProblem(file, line, problem("quote_unclosed")));
  return readTable(file, rows, findings);
}

export function looksDelimited(text: string): boolean {
  return separatorLine.test(text) || findDelimiter(text.slice(0, 10_000), isQuestionHeader) !== undefined;
}

/** The separator is the one that yields a header. Counting characters is misled by commas in the text. */
function findDelimiter(text: string, isWanted: (row: Row) => boolean): string | undefined {
  const opening = text.slice(0, 100_000);
  return delimiters.find((delimiter) => splitRows(opening, delimiter).rows.some(isWanted));
}
