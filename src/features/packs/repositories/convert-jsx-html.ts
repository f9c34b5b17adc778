import { applyEdits, maskCode, replaceInProse, type Draft, type Edit } from "./draft";
import { maxTagLength, readTag } from "./read-tag";

/** HTML as it is written in MDX, where a tag may be spread over lines and Markdown goes on inside it. */
export function convertJsxHtml(draft: Draft): void {
  replaceInProse(draft, /\{(?:" "|' ')\}/g, () => " ");
  replaceInProse(draft, /<\/summary>\n(?=[^\n])/g, (end) => `${end}\n`);
  const edits: Edit[] = [];
  for (const match of maskCode(draft.text).matchAll(/<\/?[a-z][a-z\d]*(?=\s)/g)) {
    if (match.index >= (edits.at(-1)?.end ?? 0)) edits.push(...joinTag(draft.text, match[0], match.index));
  }
  applyEdits(draft, edits);
}

/** On one line, and without expressions: Markdown takes a `>` that starts a line for a quote. */
function joinTag(text: string, opening: string, start: number): Edit[] {
  const from = start + opening.length;
  const before = text.slice(Math.max(start - 2000, 0), start);
  const quoted = /^ *>/.test(before.slice(before.lastIndexOf("\n") + 1));
  const rest = text.slice(from, from + maxTagLength);
  const tag = readTag(quoted ? rest.replace(/(?<=\n *)>/g, " ") : rest, 0);
  const written = rest.slice(0, tag?.end ?? 0);
  if (!tag || !/\n|=\{/.test(written) || written.includes("\n\n")) return [];
  const attributes = [...tag.attributes]
    .filter(([name]) => name !== "" && name !== "style")
    .map(
      ([name, value]) =>
        ` ${name}="${value
          .replace(/^(["'])(.*)\1$/, "$2")
          .replaceAll('"', "&quot;")
          .replace(/\s+/g, " ")}"`,
    );
  return [
    {
      start,
      end: from + tag.end,
      text: `${opening}${attributes.join("")}${written.endsWith("/>") ? " />" : ">"}`,
    },
  ];
}
