import { excerpt, placeProblem } from "../../reading/faults";
import { formatProblem } from "../format-messages";
import { problem } from "../messages";
import { isHeader } from "../read-header";
import { readTable } from "../read-table";
import type { XmlElement } from "../read-xml";
import { reportTo } from "../report";
import type { QuestionFormat, WrittenQuestion } from "../written-question";
import { damaged, openDocument } from "./open-document";
import { prepareCells } from "./read-cells";
import { readSheet } from "./read-sheet";

/** Every visible sheet that has a header. Faults name the sheet, and their line is its row. */
export const xlsxFormat: QuestionFormat = {
  accepts: (name) => /\.xls[xm]$/i.test(name),
  async read(name, bytes, findings) {
    const document = await openDocument(bytes);
    const sheets: XmlElement["attributes"][] = [];
    let date1904 = false;
    const root = await document.read(document.main, ["sheet", "workbookPr"], (element) => {
      if (element.name === "sheet") sheets.push(element.attributes);
      else date1904 ||= /^(?:1|true)$/.test(element.attributes.date1904 ?? "");
    });
    if (root !== "workbook") throw damaged();
    const relations = await document.relationsOf(document.main);
    const paths = new Map(relations.map(({ id, path }) => [id, path]));
    const showCell = await prepareCells(document, relations, date1904);

    const questions: WrittenQuestion[] = [];
    let hasTable = false;
    for (const { id = "", name: title = "", state = "visible" } of sheets) {
      const file = `${name}[${excerpt(title)}]`;
      if (state !== "visible") {
        findings.notices.push(placeProblem(file, null, formatProblem("sheet_hidden")));
        continue;
      }
      const { rows, unreadable } = await readSheet(document, paths.get(id) ?? "", showCell);
      if (!rows.some(isHeader)) {
        if (rows.length > 0) findings.notices.push(placeProblem(file, null, formatProblem("sheet_skipped")));
        continue;
      }
      hasTable = true;
      const refuse = reportTo(findings.faults, file);
      for (const { line, cell } of unreadable) refuse(line, formatProblem("cell_unreadable", cell));
      for (const question of readTable(file, rows, findings, title)) questions.push({ ...question, file });
    }
    if (!hasTable) findings.faults.push(placeProblem(name, null, problem("header_missing")));
    return questions;
  },
};
