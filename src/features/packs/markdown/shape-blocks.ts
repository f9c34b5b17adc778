import type { Element, Root } from "hast";
import { toString } from "hast-util-to-string";
import { visit } from "unist-util-visit";
import { findOnlyChild, isElement, listClasses, makeElement, makeText } from "./elements";

/** Adds the structure that the stylesheet and assistive technology rely on. */
export function shapeBlocks(tree: Root): void {
  const wrapped = new Set<Element>();
  visit(tree, "element", (node) => {
    const classes = listClasses(node);
    if (node.tagName === "p") makeFigure(node);
    else if (node.tagName === "table" && !wrapped.has(node)) wrapped.add(wrapTable(node));
    else if (classes.includes("task-list-item")) labelTask(node);
    // What scrolls sideways must be reachable by keyboard.
    else if (classes.includes("katex-display")) node.properties.tabIndex = 0;
  });
}

/** The heading that the converter gives the footnotes is English, whatever the reader's language. */
export function removeFootnoteHeading(tree: Root): void {
  const section = tree.children.findLast((node) => isElement(node, "section"));
  if (section?.properties.dataFootnotes) section.children.shift();
}

function makeFigure(paragraph: Element): void {
  const child = findOnlyChild(paragraph);
  const image = isElement(child, "a") ? findOnlyChild(child) : child;
  if (!isElement(image, "img")) return;
  const { title, ...properties } = image.properties;
  image.properties = properties;
  paragraph.tagName = "figure";
  if (title) paragraph.children.push(makeElement("figcaption", {}, [makeText(String(title))]));
}

function wrapTable(node: Element): Element {
  const table = { ...node };
  Object.assign(node, makeElement("div", { className: ["table-scroll"], tabIndex: 0 }, [table]));
  return table;
}

function labelTask(item: Element): void {
  const line = item.children.find((child) => isElement(child, "p")) ?? item;
  const box = line.children.find((child) => isElement(child, "input"));
  if (box) box.properties.ariaLabel = toString(line).trim().split("\n", 1)[0];
}
