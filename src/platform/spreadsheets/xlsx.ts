import writeExcelFile, { type Cell as SheetCell } from "write-excel-file/node";
import { cleanText, fitCell, type Cell, type Rows } from "./cells";

const columnWidth = { least: 8, most: 60 };

function sheetText(text: string): string {
  // Excel reads _x0041_ as an escaped "A", unless its first underscore is escaped in turn.
  return fitCell(cleanText(text)).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

function sheetCell(cell: Cell): SheetCell {
  if (typeof cell !== "string") {
    return cell !== null && Number.isFinite(cell)
      ? { type: Number, value: cell, alignVertical: "top" }
      : null;
  }
  // A cell in the Text format stays text even after someone edits it, whatever it begins with.
  return { type: String, value: sheetText(cell), format: "@", wrap: true, alignVertical: "top" };
}

/** In widths of a digit. A Chinese character takes two. */
function widthFor(cell: Cell | undefined): number {
  const start = String(cell ?? "").slice(0, columnWidth.most);
  return Math.min(columnWidth.most, start.replace(/[\u2E80-\uFFEF]/g, "00").length + 2);
}

/** One sheet under a frozen header. It is built in memory, since its widths and strings precede its rows. */
export async function xlsxFile(header: string[], rows: Rows): Promise<Uint8Array<ArrayBuffer>> {
  const sheet: SheetCell[][] = [header.map((name) => ({ value: sheetText(name), fontWeight: "bold" }))];
  let widths = header.map((name) => Math.max(columnWidth.least, widthFor(name)));
  for await (const row of rows) {
    sheet.push(row.map(sheetCell));
    widths = widths.map((width, column) => Math.max(width, widthFor(row[column])));
  }
  const columns = widths.map((width) => ({ width }));
  return new Uint8Array(await writeExcelFile(sheet, { columns, stickyRowsCount: 1 }).toBuffer());
}
