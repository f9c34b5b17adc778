import type { Nodes, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { exerciseLimits } from "../limits";
import { malformed } from "./faults";

export type Parse = (markdown: string) => Root;

export interface Block {
  kind: "exercise" | "practice";
  /** What follows the kind on the opening line. */
  heading: string;
  line: number;
  endLine: number;
}

const opening = /^([ \t>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?):::(exercise|practice)(?![\w-])(.*)$/s;
const otherOpening = /^::: ?[a-z]/i;
const closing = /^ {0,3}:::\s*$/;

export function lineOf(node: Nodes): number {
  return node.position!.start.line;
}

/**
 * Finds the blocks, and parses the lesson with a rule in place of each one's first and last line. A rule ends the
 * paragraph, list or quote before it and moves no line. A directive parser would also claim `a:b` and `:::tip`.
 */
export function findBlocks(markdown: string, parse: Parse): { blocks: Block[]; source: string; tree: Root } {
  const asWritten = parse(markdown);
  const lines = markdown.split(/\r\n?|\n/);
  const blocks = pairMarkers(lines, listQuotedLines(asWritten));
  if (blocks.length === 0) return { blocks, source: markdown, tree: asWritten };
  for (const { line, endLine } of blocks) lines[line - 1] = lines[endLine - 1] = "***";
  const source = lines.join("\n");
  return { blocks, source, tree: parse(source) };
}

/** Puts one node in the place of a block, made from what the block holds. */
export function replaceBlock(tree: Root, block: Block, make: (nodes: RootContent[]) => RootContent): void {
  const [start, end] = [block.line, block.endLine].map((line) => {
    const index = tree.children.findIndex((node) => node.type === "thematicBreak" && lineOf(node) === line);
    if (index < 0) throw malformed(line, "block_misplaced");
    return index;
  }) as [number, number];
  tree.children.splice(start, end - start + 1, make(tree.children.slice(start + 1, end)));
}

/** In code and in comments, a marker is only text. */
function listQuotedLines(tree: Root): Set<number> {
  const quoted = new Set<number>();
  visit(tree, (node) => {
    if (node.type !== "code" && !(node.type === "html" && node.value.startsWith("<!--"))) return;
    for (let line = lineOf(node); line <= node.position!.end.line; line++) quoted.add(line);
  });
  return quoted;
}

function pairMarkers(lines: string[], quoted: Set<number>): Block[] {
  const blocks: Block[] = [];
  let open: Omit<Block, "endLine"> | undefined;
  // A `:::tip` inside a block stays text, and so does the line that closes it.
  let othersOpen = 0;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (!text.includes(":::") || quoted.has(line)) continue;
    const [, indent, kind, heading = ""] = opening.exec(text) ?? [];
    if (kind) {
      if (open) break;
      if (indent) throw malformed(line, "block_misplaced");
      if (blocks.length === exerciseLimits.blocks) throw malformed(line, "blocks_too_many", blocks.length);
      open = { kind: kind as Block["kind"], heading: heading.trim(), line };
    } else if (open && otherOpening.test(text)) {
      othersOpen++;
    } else if (open && closing.test(text)) {
      if (othersOpen > 0) othersOpen--;
      else {
        blocks.push({ ...open, endLine: line });
        open = undefined;
      }
    }
  }
  if (open) throw malformed(open.line, "block_unclosed");
  return blocks;
}
