import type { Fault } from "../pack";
import { problem } from "./messages";

/** Why a chapter cannot be rendered, with any further faults that were found in it. */
export type Refusal = Omit<Fault, "file"> & { others?: Omit<Fault, "file">[] };

const maxDepth = 32;
const maxMarks = 2000;

const containerMarks = new RegExp(String.raw`^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){${maxDepth + 1}}`);
const horizontalRule = /^ *([-*])(?: *\1)+ *$/;
const fenceLine = /^[ \t>]*(`{3,}(?=[^`]*$)|~{3,})/;
const startsBlock = /^[ \t>]*(?:$|\||#|[-+*] |\d+[.)] )/;

/**
 * The parser takes quadratic time in the depth of nesting, and in the unmatched marks of one paragraph.
 * This scan refuses what would stall it, such as a pasted dump of data, before it starts.
 */
export function checkComplexity(markdown: string): Refusal | undefined {
  let openFence: string | undefined;
  let marks = 0;
  for (const [index, text] of markdown.split("\n").entries()) {
    const fence = fenceLine.exec(text)?.[1];
    if (openFence) {
      if (fence?.startsWith(openFence)) openFence = undefined;
      continue;
    }
    openFence = fence;
    if (containerMarks.test(text) && !horizontalRule.test(text))
      return { line: index + 1, ...problem("markdown_too_deep") };
    if (startsBlock.test(text)) marks = 0;
    marks += text.replace(/[^*_~[\]]+/g, "").length;
    if (marks > maxMarks) return { line: index + 1, ...problem("paragraph_too_dense", maxMarks) };
  }
  return undefined;
}
