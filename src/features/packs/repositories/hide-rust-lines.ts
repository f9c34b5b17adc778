import { visit } from "unist-util-visit";
import { applyEdits, type Draft, type Edit } from "./draft";
import { readSyntax } from "./parse-markdown";

/** mdBook hides the lines of a Rust example that start with `# `, and shows `##` as `#`. */
export function hideRustLines(draft: Draft): void {
  if (!/(?:```|~~~) *rust/.test(draft.text)) return;
  const edits: Edit[] = [];
  readSyntax(draft.text, (tree) =>
    visit(tree, "code", ({ lang, value, position }) => {
      if (!/^rust(?:,|$)/.test(lang ?? "")) return;
      const offset = position!.start.offset!;
      const lines = [...draft.text.slice(offset, position!.end.offset).matchAll(/\n[^\n]*/g)];
      // The value lacks the marks of the quotes and lists around the fence, which the source's lines have.
      for (const [number, code] of value.split("\n").entries()) {
        const line = lines[number];
        if (!line) continue;
        const start = offset + line.index;
        const mark = start + line[0].indexOf("#");
        if (/^\s*#(?: |$)/.test(code)) edits.push({ start, end: start + line[0].length, text: "" });
        else if (/^\s*##/.test(code)) edits.push({ start: mark, end: mark + 1, text: "" });
      }
    }),
  );
  applyEdits(draft, edits);
}
