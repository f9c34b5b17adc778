import type { Element, ElementContent, Root } from "hast";
import type { Root as Syntax } from "mdast";
import { toString } from "hast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import { findOnlyChild, isElement, listClasses, makeElement, makeText } from "./elements";

const languageNames = new Map(
  Object.entries({
    "": "text txt plain plaintext",
    "C#": "cs csharp",
    "C++": "cpp c++",
    JavaScript: "js javascript",
    Markdown: "md markdown",
    PowerShell: "ps1 powershell",
    Python: "py python python3",
    Shell: "sh shell zsh console",
    TypeScript: "ts typescript",
    YAML: "yml yaml",
  }).flatMap(([name, aliases]) => aliases.split(" ").map((alias) => [alias, name] as const)),
);
const acronyms = new Set("css csv html http ini json jsonl jsx php sql toml tsx xml".split(" "));

/** mdBook and rustdoc put a fence's options after its language: `rust,ignore`. */
export function dropFenceOptions(tree: Syntax): void {
  visit(tree, "code", (code) => {
    code.lang = code.lang?.split(",", 1)[0];
  });
}

const longestHighlightedLine = 2000;

/** The highlighter's patterns take quadratic time on a very long line, which is data rather than code anyway. */
export function leaveDataPlain(tree: Root): void {
  visit(tree, { tagName: "code" }, (code: Element) => {
    const lines = toString(code).split("\n");
    if (lines.every((line) => line.length <= longestHighlightedLine)) return;
    code.properties.className = ["no-highlight", ...listClasses(code)];
  });
}

/** Gives each highlighted code block its head, and each of its lines an element for the stylesheet to number. */
export function frameCode(tree: Root): void {
  visit(tree, "element", (node, index, parent) => {
    if (node.tagName !== "pre") return undefined;
    const child = findOnlyChild(node);
    const code = isElement(child, "code") ? child : makeElement("code", {}, node.children);
    const label = makeElement("span", {}, [makeText(nameLanguage(code))]);
    parent!.children[index!] = makeElement("div", { className: ["code-block"] }, [
      makeElement("div", { className: ["code-block-head"] }, [label]),
      makeElement("pre", { tabIndex: 0 }, [makeElement("code", {}, numberLines(code.children))]),
    ]);
    return SKIP;
  });
}

function nameLanguage(code: Element): string {
  const className = listClasses(code).find((name) => name.startsWith("language-")) ?? "";
  const language = className.slice("language-".length).toLowerCase();
  if (acronyms.has(language)) return language.toUpperCase();
  return languageNames.get(language) ?? language.charAt(0).toUpperCase() + language.slice(1);
}

/** The line ends stay as text between the lines, so that `textContent` is the code as written. */
function numberLines(nodes: ElementContent[]): ElementContent[] {
  const lines = splitLines(nodes);
  if (lines.length > 1 && lines.at(-1)!.length === 0) lines.pop();
  return lines
    .flatMap((line) => [makeText("\n"), makeElement("span", { className: ["code-line"] }, line)])
    .slice(1);
}

/** A token that spans lines, such as a docstring, is cut into one element for each. */
function splitLines(nodes: ElementContent[]): ElementContent[][] {
  const lines: ElementContent[][] = [[]];
  for (const node of nodes) {
    splitNode(node).forEach((piece, index) => {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)!.push(piece);
    });
  }
  return lines;
}

function splitNode(node: ElementContent): (ElementContent | null)[] {
  if (node.type !== "element") return node.value.split("\n").map((text) => (text ? makeText(text) : null));
  if (node.tagName === "br") return [null, null];
  if (node.children.length === 0) return [node];
  return splitLines(node.children).map((children) => (children.length > 0 ? { ...node, children } : null));
}
