import type { Root } from "mdast";
import { math } from "micromark-extension-math";
import type { Code, Construct } from "micromark-util-types";
import type { Processor } from "unified";
import { visit } from "unist-util-visit";
import { displayFormula } from "./display-maths";

const dollarSign = 36;
const anyDollars = math().text![dollarSign] as Construct;

/** Decided while parsing, so that the Markdown between two prices is still read as Markdown. */
const formulaDollars: Construct = {
  ...anyDollars,
  tokenize(effects, ok, nok) {
    const decide = (next: Code): ReturnType<typeof ok> =>
      isFormula(this.sliceSerialize(this.events.at(-1)![1]), next) ? ok(next) : nok(next);
    return anyDollars.tokenize.call(this, effects, decide, nok);
  },
};

/** Pandoc's rule, loosened for the padded `$ x $` of many tutorials and tightened for unspaced Chinese. */
function isFormula(span: string, next: Code): boolean {
  if (span.startsWith("$$")) return true;
  const inner = span.slice(1, -1);
  if (inner.includes("`") || /\d/.test(String.fromCharCode(Math.max(next ?? 0, 0)))) return false;
  const hasTex = /[\\^_={]/.test(inner);
  if (/^\s*\d/.test(inner) && !hasTex && /[\p{Script=Han}，。；]/u.test(inner)) return false;
  const [paddedStart, paddedEnd] = [/^\s/.test(inner), /\s$/.test(inner)];
  return paddedStart === paddedEnd || (hasTex && !/^\d/.test(inner));
}

/** Reads `$x$` as maths, and "$5 and $10" as text. Goes with remark-math, whose single dollars are turned off. */
export function remarkDollarMaths(this: Processor): void {
  (this.data().micromarkExtensions ??= []).push({
    flow: { [dollarSign]: displayFormula },
    text: { [dollarSign]: formulaDollars },
  });
}

/** remark-math sets `$$x$$` on one line in the text, where authors mean it to be set apart. */
export function displayDoubleDollars(tree: Root, markdown: string): void {
  visit(tree, (node) => {
    if (node.type === "inlineMath" && markdown.startsWith("$$", node.position?.start.offset)) {
      node.data = { ...node.data, hProperties: { className: ["math-display"] } };
    }
  });
}
