import type { Element, Root } from "hast";
import { toString } from "hast-util-to-string";
import { EXIT, SKIP, visit } from "unist-util-visit";
import { listClasses } from "./elements";

function isHeading({ tagName }: Element): boolean {
  return /^h[1-6]$/.test(tagName);
}

/**
 * Takes the first heading out as the title, since the page shows that itself.
 * When the title is already known, the heading goes only if it says the same.
 */
export function takeTitle(tree: Root, known: string | undefined): string | undefined {
  let title = known;
  visit(tree, "element", (node, index, parent) => {
    if (node.tagName === "blockquote" || listClasses(node).includes("footnotes")) return SKIP;
    const text = isHeading(node) ? toString(node).replace(/\s+/g, " ").trim() : "";
    if (text === "") return undefined;
    title ??= text;
    if (title === text) parent!.children.splice(index!, 1, ...findImages(node));
    return EXIT;
  });
  demoteHeadings(tree);
  return title;
}

function findImages(heading: Element): Element[] {
  const images: Element[] = [];
  visit(heading, { tagName: "img" }, (image: Element) => void images.push(image));
  return images;
}

/** The title is the page's only `h1`. */
function demoteHeadings(tree: Root): void {
  const headings: Element[] = [];
  visit(tree, "element", (node) => void (isHeading(node) && headings.push(node)));
  if (!headings.some(({ tagName }) => tagName === "h1")) return;
  for (const heading of headings) heading.tagName = `h${Math.min(Number(heading.tagName[1]) + 1, 6)}`;
}
