import { expect, it } from "vitest";
import { fitText, setText } from "./text-block";
import { splitWords } from "./wrap-text";

const style = { size: 40, weight: "bold", colour: "#000000" };
const room = { x: 0, y: 0, width: 400, height: 110 };

it("keeps its size while it fits, then shrinks, then wraps into even lines", () => {
  const blocks = [10, 12, 20].map((length) => fitText("学".repeat(length), style, room));
  expect(blocks.map((block) => block.lines.map((line) => line.length))).toEqual([[10], [12], [10, 10]]);
  expect(blocks.map((block) => Math.round(block.style.size))).toEqual([40, 33, 40]);
});

it("shrinks a long word instead of breaking it", () => {
  expect(fitText("Distinguished", style, { width: 140, height: 110 }).lines).toEqual(["Distinguished"]);
});

it("keeps punctuation with the text that it belongs to", () => {
  expect(splitWords("语音（ASR），Large-scale 𠮷")).toEqual([
    "语",
    "音",
    "（ASR），",
    "Large-",
    "scale ",
    "𠮷",
  ]);
});

it("borrows one Chinese character from the fallback font, but a whole alphabetic name", () => {
  const runs = (text) => setText(text, style, room).map((run) => [run.text, run.font.postscriptName]);
  expect(runs("𠮷田")).toEqual([
    ["𠮷", "LXGWWenKai-Regular"],
    ["田", "NotoSerifSC-Bold"],
  ]);
  expect(runs("Ėglė")).toEqual([["Ėglė", "LXGWWenKai-Regular"]]);
});

it("draws nothing for empty text", () => {
  expect(setText(" ", style, room)).toEqual([]);
});
