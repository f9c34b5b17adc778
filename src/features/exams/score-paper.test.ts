import { describe, expect, test } from "vitest";
import { isCorrect, scorePaper } from "./score-paper";

const options = [
  { id: "x", letter: "C" },
  { id: "y", letter: "A" },
  { id: "z", letter: "B" },
];
const right = (type, answer, value) => isCorrect({ options }, { type, answer }, value);

describe("one question", () => {
  test.each([
    ["single", "C", "x", true],
    ["single", "C", "y", false],
    ["single", "C", undefined, false],
    ["multiple", "AC", ["x", "y"], true],
    ["multiple", "AC", ["y", "x", "x"], true],
    ["multiple", "AC", ["y"], false],
    ["multiple", "AC", ["x", "y", "z"], false],
    ["boolean", false, false, true],
    ["boolean", false, undefined, false],
    ["boolean", false, null, false],
    ["blank", [["检索", "Top K"]], ["\u3000ｔｏｐ  ｋ "], true],
    ["blank", [["检索"]], ["检 索"], false],
    ["blank", [["a"], ["b"]], ["b", "a"], false],
    ["blank", [["a"], ["b"]], ["a"], false],
    ["number", { value: 3.14, tolerance: 0.01 }, 3.15, true],
    ["number", { value: 3.14, tolerance: 0.01 }, 3.13, true],
    ["number", { value: 3.14, tolerance: 0.01 }, 3.1501, false],
    ["number", { value: 0, tolerance: 0 }, 0, true],
    ["number", { value: 0, tolerance: 0 }, null, false],
    ["number", { value: 1e-12, tolerance: 0 }, 0, false],
  ])("%s with key %j and answer %j is %s", (type, answer, value, expected) => {
    expect(right(type, answer, value)).toBe(expected);
  });
});

describe("a paper", () => {
  function marks(rows, passScore = 60) {
    const paper = rows.map(([points, , topic = null], id) => ({ id: `${id}`, points, topic, options: [] }));
    const keys = new Map(paper.map(({ id }) => [id, { type: "boolean", answer: true }]));
    return scorePaper(paper, keys, { ...rows.map(([, correct]) => correct) }, passScore);
  }

  test.each([
    [2, 1, 66.6],
    [29, 71, 29],
    [0.57, 0.43, 57],
    [7999, 2001, 79.9],
  ])("%d points earned and %d lost score %d", (earned, lost, score) => {
    expect(
      marks([
        [earned, true],
        [lost, false],
      ]).score,
    ).toBe(score);
  });

  test("weak topics are those under the pass score, weakest first", () => {
    const rows = [
      [1, true, "half"],
      [1, false, "half"],
      [1, false, "none"],
      [1, true, "all"],
      [1, false],
    ];
    expect(marks(rows).weakTopics).toEqual(["none", "half"]);
    expect(marks(rows, 50).weakTopics).toEqual(["none"]);
  });
});
