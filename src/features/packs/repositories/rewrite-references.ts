import type { Definition, Nodes, Root } from "mdast";
import { visit } from "unist-util-visit";
import { applyEdits, toEdit, type Draft, type Edit, type Replacement } from "./draft";
import { readSyntax } from "./parse-markdown";
import type { Retarget } from "./retarget";
import { encodeAddress, escapeAttribute, escapeText } from "./write-markdown";

/** Points a chapter's links and images at their places in the pack, and leaves the rest of its text as typed. */
export function rewriteReferences(draft: Draft, retarget: Retarget): void {
  applyEdits(draft, readSyntax(draft.text, (tree) => listEdits(tree, draft.text, retarget)) ?? []);
}

function listEdits(tree: Root, source: string, retarget: Retarget): Edit[] {
  const definitions = new Map<string, Definition>();
  visit(
    tree,
    "definition",
    (node) => void (definitions.has(node.identifier) || definitions.set(node.identifier, node)),
  );
  const edits: Edit[][] = [];
  visit(tree, (node, _, parent) => {
    const [start, end] = span(node);
    if (node.type === "html") edits.push(editHtml(source, start, end, retarget));
    const target = "url" in node ? node : "referenceType" in node && definitions.get(node.identifier);
    if (!target) return;
    // docsify keeps its options, such as ':size=50%', in the title.
    const title = target.title && !target.title.startsWith(":") ? ` "${escapeAttribute(target.title)}"` : "";
    if (node.type === "image" || node.type === "imageReference") {
      const { address, alt, notice } = retarget.image(
        target.url,
        node.alt ?? "",
        Boolean(parent?.type.startsWith("link")),
      );
      const text = address ? `![${escapeText(alt)}](${encodeAddress(address)}${title})` : escapeText(alt);
      edits.push([{ start, end, text, notice }]);
    } else if (node.type === "link" || node.type === "linkReference") {
      const address = retarget.link(target.url);
      const last = node.children.at(-1);
      if (last && address !== target.url && source[start] === "[")
        edits.push(toEdit(span(last)[1], end, `](${encodeAddress(address)}${title})`));
    }
  });
  return edits.flat();
}

function span({ position }: Nodes): [number, number] {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

function editHtml(source: string, start: number, end: number, retarget: Retarget): Edit[] {
  const tags = source
    .slice(start, end)
    .matchAll(/<!--[^]*?(?:-->|$)|<(img|a)\s(?:"[^"]*"|'[^']*'|[^<>"'])*>/gi);
  return [...tags].flatMap(({ 0: tag, 1: name, index }) => {
    if (!name) return [];
    const from = start + index;
    const linked = /<a\s[^<>]*>\s*$|\[$/i.test(source.slice(Math.max(from - 1000, 0), from));
    const text = name.toLowerCase() === "img" ? editImage(tag, linked, retarget) : editAnchor(tag, retarget);
    return toEdit(from, from + tag.length, text);
  });
}

function editImage(tag: string, linked: boolean, retarget: Retarget): Replacement {
  const { address, alt, notice } = retarget.image(
    readAttribute(tag, "src"),
    readAttribute(tag, "alt"),
    linked,
  );
  return {
    text: address ? setAttribute(setAttribute(tag, "alt", alt), "src", address) : escapeAttribute(alt),
    notice,
  };
}

function editAnchor(tag: string, retarget: Retarget): Replacement {
  const href = readAttribute(tag, "href");
  const address = retarget.link(href);
  return address === href ? undefined : setAttribute(tag, "href", address);
}

function findAttribute(name: string): RegExp {
  return new RegExp(`(?<!\\s)\\s+${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, "i");
}

function readAttribute(tag: string, name: string): string {
  const value = findAttribute(name).exec(tag)?.slice(1).find(Boolean) ?? "";
  return value.trim().replaceAll("&quot;", '"').replaceAll("&amp;", "&");
}

function setAttribute(tag: string, name: string, value: string): string {
  return tag
    .replace(findAttribute(name), "")
    .replace(/^<\w+/, (opening) => `${opening} ${name}="${escapeAttribute(value)}"`);
}
