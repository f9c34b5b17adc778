import { questionLimits } from "~/features/exams/client";
import { excerpt, placeProblem, type Findings, type Problem } from "../reading/faults";
import { problem } from "./messages";
import { isHeader, readHeader, type Header } from "./read-header";
import type { Row } from "./split-rows";
import { recogniseColumn, recogniseType, type Column } from "./vocabulary";
import type { WrittenQuestion } from "./written-question";

/** Reads the questions of a table, wherever its rows came from. */
export function readTable(file: string, rows: Row[], findings: Findings): WrittenQuestion[] {
  const start = rows.findIndex(isHeader);
  if (start === -1) {
    if (rows[0]) findings.faults.push(placeProblem(file, rows[0].line, problem("header_missing")));
    return [];
  }
  // A title above the header needs no remark; a question there does.
  for (const row of rows.slice(0, start)) {
    if (row.cells.some(recogniseType))
      findings.notices.push(placeProblem(file, row.line, describeSkipped(row)));
  }

  const questions: WrittenQuestion[] = [];
  let header: Header | undefined;
  for (const row of rows.slice(start)) {
    // Tables pasted one under another repeat the header, not always in the same order.
    if (!header || startsNewTable(row, header)) {
      header = readHeader(file, row, findings);
      if (!header) break;
      continue;
    }
    const written = pickFields(row, header);
    const fault = checkShape(row, header);
    if (fault) findings.faults.push(placeProblem(file, row.line, fault));
    else if (written.stem || written.answer || written.options.length > 0) questions.push(written);
    else findings.notices.push(placeProblem(file, row.line, describeSkipped(row)));
  }
  return questions;
}

function startsNewTable(row: Row, header: Header): boolean {
  const type = row.cells[header.positions.get("type")!] ?? "";
  return recogniseColumn(type) !== undefined && !recogniseType(type) && isHeader(row);
}

function pickFields({ line, cells }: Row, { positions }: Header): WrittenQuestion {
  const cell = (column: Column): string => cells[positions.get(column) ?? -1] ?? "";
  const options = Array.from({ length: questionLimits.options }, (_, index) => cell(index));
  return {
    line,
    type: cell("type"),
    stem: cell("stem"),
    options: options.slice(0, options.findLastIndex((option) => option !== "") + 1),
    answer: cell("answer"),
    explanation: cell("explanation"),
    points: cell("points"),
    topic: cell("topic"),
  };
}

function checkShape({ cells }: Row, { width }: Header): Problem | undefined {
  // An unquoted separator shifts every later cell, the answer too.
  const stray = cells.slice(width).find((cell) => cell !== "");
  if (stray) return problem("cell_without_column", excerpt(stray));
  const pieces =
    cells.filter((cell) => cell !== "").length === 1 ? cells.join("").split(/[,，;；\t]/, 30) : [];
  return pieces.length > 2 && pieces.some(recogniseType) ? problem("row_unsplit") : undefined;
}

function describeSkipped({ cells }: Row): Problem {
  return problem("row_skipped", excerpt(cells.join(" ").trim()));
}
