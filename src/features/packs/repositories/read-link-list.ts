import type { List, Nodes, Root } from "mdast";
import { readSyntax } from "./parse-markdown";

/** A line of a table of contents. One without a reference only names a group. */
export interface ContentsItem {
  title: string;
  reference?: string;
  line: number | null;
  children: ContentsItem[];
}

/** Reads `_sidebar.md` or `SUMMARY.md`: nested lists of links, under optional headings. */
export function readLinkList(markdown: string): ContentsItem[] | undefined {
  // These tools accept a space in a path, which CommonMark does not.
  const mended = markdown.replace(
    /\]\(([^<>"'\n]{1,500}?\.(?:md|mdx|markdown|ipynb))\)/gi,
    (link, path: string) => (path.includes("](") ? link : `](<${path.trim()}>)`),
  );
  return readSyntax(mended, readBlocks);
}

function readBlocks({ children }: Root): ContentsItem[] {
  const items: ContentsItem[] = [];
  let part = items;
  for (const node of children) {
    const links = node.type === "list" ? readList(node) : listLinks(node);
    const title = textOf(node);
    if (links.length > 0) for (const link of links) part.push(link);
    else if (node.type === "thematicBreak") part = items;
    else if (node.type === "heading" || node.type === "paragraph") {
      // A heading at the very top is the page's own title, such as "Summary", unless others share its rank.
      const peers = (): number =>
        children.filter(
          (other) => other.type === "heading" && node.type === "heading" && other.depth === node.depth,
        ).length;
      if (node === children[0] && (peers() === 1 || /^(?:summary|table of contents|目\s*录)$/i.test(title)))
        continue;
      items.push({ title, line: lineOf(node), children: (part = []) });
    }
  }
  return items;
}

function readList(list: List): ContentsItem[] {
  return list.children.flatMap((item) => {
    const own = item.children.filter(({ type }) => type !== "list");
    const children = item.children.flatMap((node) => (node.type === "list" ? readList(node) : []));
    const [first = { title: own.map(textOf).join(" "), line: lineOf(item) }, ...rest] =
      own.flatMap(listLinks);
    return [{ ...first, children }, ...rest];
  });
}

function listLinks(node: Nodes): ContentsItem[] {
  if (node.type === "link")
    return [{ title: textOf(node), reference: node.url, line: lineOf(node), children: [] }];
  return "children" in node ? node.children.flatMap(listLinks) : [];
}

function textOf(node: Nodes): string {
  const gather = (part: Nodes): string =>
    "children" in part
      ? part.children.map(gather).join("")
      : "value" in part && part.type !== "html"
        ? part.value
        : "";
  return gather(node).replace(/\s+/g, " ").trim();
}

function lineOf({ position }: Nodes): number | null {
  return position?.start.line ?? null;
}
