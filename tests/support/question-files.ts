import { escapeXml, paragraph, sheetXml, wordDocument, workbook } from "./office";

export interface Choice {
  stem: string;
  options: string[];
  /** The index of the right option. */
  right: number;
}

const letter = (index: number) => String.fromCharCode(65 + index);
const optionLines = ({ options }: Choice) => options.map((option, index) => `${letter(index)}. ${option}`);
const rows = (bank: Choice[]) => [
  ["题干", "答案", "A", "B", "C", "D"],
  ...bank.map(({ stem, options, right }) => [stem, letter(right), ...options]),
];
const paper = (bank: Choice[]) =>
  bank.flatMap((each, index) => [
    `${index + 1}. ${each.stem}`,
    ...optionLines(each),
    `答案：${letter(each.right)}`,
  ]);
const gift = (text: string) => text.replace(/[\\:#={}~]/g, "\\$&");
const text = (lines: string[]) => Buffer.from(lines.join("\n"));

/** Writes single-choice questions of up to four options in every format, by file name. */
export const bankWriters: Record<string, (bank: Choice[]) => Buffer> = {
  "bank.csv": (bank) =>
    text(rows(bank).map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join())),
  "bank.xlsx": (bank) => workbook({ 题目: sheetXml(rows(bank)) }),
  "bank.docx": (bank) =>
    wordDocument(
      paper(bank)
        .map((line) => paragraph(line))
        .join(""),
    ),
  "pasted.txt": (bank) => text(paper(bank)),
  "key-at-end.txt": (bank) =>
    text([
      ...bank.flatMap((each, index) => [`${index + 1}. ${each.stem}`, optionLines(each).join("\t")]),
      "参考答案",
      ...bank.map(({ right }, index) => `${index + 1}. ${letter(right)}`),
    ]),
  "bank.aiken": (bank) =>
    text(bank.flatMap((each) => [each.stem, ...optionLines(each), `ANSWER: ${letter(each.right)}`, ""])),
  "bank.gift": (bank) =>
    text(
      bank.map(
        ({ stem, options, right }) =>
          `[plain]${gift(stem)}{${options.map((option, index) => (index === right ? "=" : "~") + gift(option)).join(" ")}}\n`,
      ),
    ),
  "bank.xml": (bank) =>
    text([
      "<quiz>",
      ...bank.flatMap(({ stem, options, right }) => [
        `<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>${escapeXml(stem)}</p>]]></text></questiontext>`,
        ...options.map(
          (option, index) =>
            `<answer format="plain_text" fraction="${index === right ? 100 : 0}"><text>${escapeXml(option)}</text></answer>`,
        ),
        "</question>",
      ]),
      "</quiz>",
    ]),
};

export const numberedBank = (count: number): Choice[] =>
  Array.from({ length: count }, (_, index) => ({
    stem: `时长 ${index} 秒的录音有多少个采样点？`,
    options: ["160", "1600", "16000", "160000"],
    right: index % 4,
  }));
