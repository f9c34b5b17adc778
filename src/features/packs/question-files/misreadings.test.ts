import { expect, test } from "vitest";
import { paragraph, run, wordDocument } from "../../../../tests/support/office";
import { readQuestionFile } from "./read-question-file";

async function read(content: string | Uint8Array, name = "paper.txt") {
  const reading = await readQuestionFile(name, Buffer.from(content));
  const remarks = (reading.ok ? reading.notices : reading.faults).map(
    ({ line, reason }) => `${reading.ok ? "notice " : ""}${line} ${reason}`,
  );
  return { questions: reading.ok ? reading.value : [], remarks };
}

const explained = "一、判断题\n1.甲。（√）\n解析：略。\n";
const choice = (options: string) => `1. 甲？\n${options}\n答案：B`;
const blank = (answer: string) => `1. 甲是____。\n答案：${answer}`;

test.each([
  [`${explained}3.5G 是第五代。（√）`, "4 question_joined"],
  [`${explained}2 乙。（×）`, "4 question_joined"],
  [`${explained}乙。（×）`, "4 question_joined"],
  [`${explained}乙。\n解析：不对。`, "5 field_repeated"],
  [`${explained}故选（√）`, "notice 4 explanation_joined"],
  [choice("A. 聚类 C. 降维\nB. 分类 D. 关联"), "1 options_unclear"],
  [choice("A. 苹果\nB. 香蕉\nC橘子\nD梨"), "1 options_unclear"],
  [choice("A.1 B.2 C 3 D.4"), "1 options_unclear"],
  [choice("A.1 B.2 C.3 D 4"), "1 options_unclear"],
  [choice("A. 甲 B. 乙 D. 丁"), "1 options_unclear"],
  [choice("A. 甲\nB. 乙\n我的答案：A"), "notice 4 text_skipped"],
  [
    "1. 甲（B）\nA. a\nB. b\n阅读下面材料，回答2-3题。\n材料。\n2. 乙（A）\nA. a\nB. b",
    "notice 4 text_skipped",
  ],
  [blank("略"), "1 answer_withheld"],
  [blank("红/绿/蓝"), "notice 1 blank_taken_whole"],
  [blank("卷积神经网络（或 卷积网络）"), "notice 1 blank_taken_whole"],
  [blank("卷积神经网络 2分"), "notice 1 blank_taken_whole"],
])("%j is remarked on", async (text, remark) => {
  expect((await read(text)).remarks).toEqual([remark]);
});

test.each([
  blank("TCP/IP"),
  `${explained}所以概率是 P(A)\n【详解】见下。`,
  choice("A. John F. Kennedy\nB. 维生素 C\nC. 用 C 语言\nD. A、B、C 都对"),
])("%j reads without a remark", async (text) => {
  expect(await read(text)).toMatchObject({ questions: [{}], remarks: [] });
});

test("an answer that is both letters and an option's text is a fault", async () => {
  const { remarks } = await read("题目,A,B,C,D,答案\n万能受血者,A,B,AB,O,AB", "bank.csv");
  expect(remarks).toEqual(["2 answer_letters_or_text"]);
});

test.each(["C、Java", "(1)C (2)Java"])("%s fills two blanks, which each earn points", async (answer) => {
  const { questions } = await read(`一、填空题（每空1.5分）\n1. ____和____\n答案：${answer}`);
  expect(questions).toMatchObject([{ answer: [["C"], ["Java"]], points: 3 }]);
});

test("text that Word raises by its position is a power", async () => {
  const stem = paragraph(run("1. 10") + run("2", '<w:position w:val="8"/>') + run(" 是一百。（√）"));
  const { questions } = await read(wordDocument(stem), "paper.docx");
  expect(questions[0]?.stem).toContain("10²");
});

test.each(["故选：B", "解析：甲不对，故选B。", "答案：B。A 项错误", "答案：B（A 不完整）"])(
  "%s gives the answer",
  async (line) => {
    const { questions } = await read(`1. 甲？\nA. 甲\nB. 乙\n${line}`);
    expect(questions).toMatchObject([{ options: ["甲", "乙"], answer: "B" }]);
  },
);

test("a remark that allows another answer is a fault", async () => {
  expect((await read(`${choice("A. 甲\nB. 乙")}（A 也不错）`)).remarks).toEqual(["1 answer_not_letters"]);
});
