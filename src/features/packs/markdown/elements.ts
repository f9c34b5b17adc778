import type { Element, ElementContent, Nodes, Properties, Text } from "hast";

export function makeElement(tagName: string, properties: Properties, children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}

export function makeText(value: string): Text {
  return { type: "text", value };
}

export function isElement(node: Nodes | undefined, tagName: string): node is Element & { tagName: string } {
  return node?.type === "element" && node.tagName === tagName;
}

export function listClasses({ properties }: Element): string[] {
  return Array.isArray(properties.className) ? properties.className.map(String) : [];
}

/** An element's one child, not counting white space. */
export function findOnlyChild({ children }: Element): ElementContent | undefined {
  const visible = children.filter((child) => child.type !== "text" || child.value.trim() !== "");
  return visible.length === 1 ? visible[0] : undefined;
}

export function lineOf(node: Pick<Nodes, "position">): number | null {
  return node.position?.start.line ?? null;
}
