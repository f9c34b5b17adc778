import fc from "fast-check";
import { expect, test } from "vitest";
import { drawPaper, optionsReferToEachOther } from "./draw-paper";

test.each([
  "以上都对",
  "以上均不正确",
  "上述说法都错",
  "以上三项",
  "都不是",
  "前两项",
  "A和B",
  "Ａ、Ｃ都对",
  "选项 B 的情况",
  "All of the above",
  "none of these",
  "Both A and C",
])("%s refers to other options", (option) => expect(optionsReferToEachOther(["甲", option])).toBe(true));

test.each(["80% 以上", "A/B 测试", "C 语言", "RAG 和 API", "所有样本都参与训练", "a and b"])(
  "%s does not",
  (option) => expect(optionsReferToEachOther(["甲", option])).toBe(false),
);

const question = (id, options) => ({
  id,
  type: "single",
  stem: "",
  options,
  points: 1,
  topic: null,
  keyVersion: 1,
});
const chanceFrom = (numbers) => {
  let next = 0;
  return { below: (limit) => numbers[next++ % numbers.length] % limit, newId: () => `${next++}` };
};

test("a draw repeats no question, keeps every option, and leaves referring options in place", () => {
  const bank = Array.from({ length: 8 }, (_, id) =>
    question(`${id}`, ["甲", "乙", id % 2 ? "以上都对" : "丙"]),
  );
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1 }), fc.integer({ min: 1, max: 8 }), (numbers, draw) => {
      const paper = drawPaper(bank, draw, chanceFrom(numbers));
      expect(new Set(paper.map(({ id }) => id)).size).toBe(draw);
      for (const { id, options } of paper) {
        const letters = options.map(({ letter }) => letter);
        expect(id % 2 ? letters : letters.sort()).toEqual(["A", "B", "C"]);
      }
    }),
    { seed: 1 },
  );
});

test("each order of three options comes from exactly one run of choices", () => {
  const runs = [0, 1, 2].flatMap((first) => [0, 1].map((second) => [0, first, second, 0]));
  const orders = runs.map((run) =>
    drawPaper([question("q", ["甲", "乙", "丙"])], null, chanceFrom(run))[0]
      .options.map(({ letter }) => letter)
      .join(""),
  );
  expect(new Set(orders).size).toBe(6);
});
