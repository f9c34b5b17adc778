import { strToU8, zipSync } from "fflate";

export const escapeXml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

export const zipOf = (parts: Record<string, string>) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), {
      level: 1,
    }),
  );

const relations = (targets: [kind: string, target: string][]) =>
  `<Relationships>${targets.map(([kind, target]) => `<Relationship Id="${target}" Type="x/${kind}" Target="${target}"/>`).join("")}</Relationships>`;

/** A cell is text, or the XML from after `<c r="A1"`. */
export type Cell = string | { xml: string };

export function sheetXml(rows: Cell[][], after = "") {
  const cellXml = (cell: Cell) =>
    typeof cell === "string" ? ` t="inlineStr"><is><t>${escapeXml(cell)}</t></is>` : cell.xml;
  const rowXml = (cells: Cell[], line: number) =>
    `<row r="${line}">${cells.map((cell, column) => `<c r="${String.fromCharCode(65 + column)}${line}"${cellXml(cell)}</c>`).join("")}</row>`;
  return `<worksheet><sheetData>${rows.map((cells, index) => rowXml(cells, index + 1)).join("")}</sheetData>${after}</worksheet>`;
}

/** Style 1 has the number format `format`. A sheet whose name starts with a dot is hidden. */
export function workbook(
  sheets: Record<string, string>,
  { format = 0 as string | number, strings = "", drawing = "" } = {},
) {
  const names = Object.keys(sheets);
  const custom =
    typeof format === "string" ? `<numFmt numFmtId="164" formatCode="${escapeXml(format)}"/>` : "";
  return zipOf({
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, index) => `<sheet name="${name}" state="${name.startsWith(".") ? "hidden" : "visible"}" r:id="${index}.xml"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ["styles", "/xl/styles.xml"],
      ["sharedStrings", "strings.xml"],
      ...names.map((_, index): [string, string] => ["worksheet", `${index}.xml`]),
    ]),
    "xl/styles.xml": `<styleSheet><numFmts>${custom}</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="${custom ? 164 : format}"/></cellXfs></styleSheet>`,
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/_rels/0.xml.rels": relations([["drawing", "drawing.xml"]]),
    "xl/drawing.xml": `<wsDr>${drawing}</wsDr>`,
    ...Object.fromEntries(names.map((name, index) => [`xl/${index}.xml`, sheets[name]!])),
  });
}

export const run = (text: string, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t>${escapeXml(text)}</w:t></w:r>`;

/** `content` is text, or the XML of runs. */
export const paragraph = (content: string, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;

export const table = (rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

export const wordDocument = (body: string, { numbering = "", styles = "" } = {}) =>
  zipOf({
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relations([
      ["numbering", "numbering.xml"],
      ["styles", "styles.xml"],
    ]),
    "word/numbering.xml": `<w:numbering>${numbering}</w:numbering>`,
    "word/styles.xml": `<w:styles>${styles}</w:styles>`,
  });
