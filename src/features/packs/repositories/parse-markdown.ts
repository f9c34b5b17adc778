import type { Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { checkComplexity } from "../markdown/check-complexity";
import { remarkDollarMaths } from "../markdown/dollar-maths";

const parser = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkMath, { singleDollarTextMath: false })
  .use(remarkDollarMaths);

/** What `read` makes of the syntax tree. Undefined for text so tangled that rendering refuses it too. */
export function readSyntax<T>(markdown: string, read: (tree: Root) => T): T | undefined {
  if (checkComplexity(markdown)) return undefined;
  try {
    return read(parser.parse(markdown));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
