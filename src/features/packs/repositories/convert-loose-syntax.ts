import { visit } from "unist-util-visit";
import { applyEdits, maskCode, type Draft } from "./draft";
import { readSyntax } from "./parse-markdown";

const environment =
  /(?<!\\)\\begin\{((?:equation|align|alignat|gather|multline|eqnarray|[pbBvV]?matrix)\*?|aligned|gathered|split|cases|array|CD)\}(?:(?!\n[ \t>]*\n)[^\ufffc]){1,4000}?\\end\{\1\}/g;
const spacedPath =
  /\]\((?<=\[[^[\]\n]{0,500}\]\()(?![ <])(?:[^()"\n\ufffc]|\([^()"\n\ufffc]{0,100}\)){1,500}?\.(?:png|jpe?g|gif|webp|svg|bmp|avif|md|markdown|mdx|ipynb)(?=(?:#[^\s()]{0,200})?(?: +(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))? *\))/gi;

/** Rewrites what Jupyter and Typora accept but Markdown reads as plain text. */
export function convertLooseSyntax(draft: Draft): void {
  replaceInText(draft, environment, (tex) => `$$${adaptTex(tex)}$$`);
  replaceInText(draft, spacedPath, (path) => path.replaceAll(" ", "%20"));
}

/** KaTeX has no labels, `multline` or `eqnarray`. */
function adaptTex(tex: string): string {
  return (tex.startsWith("\\begin{eqnarray") ? tex.replace(/&( *(?:[=<>]|\\[a-z]+) *)&/g, "&$1 ") : tex)
    .replace(/\\label\{[^{}\n]*\}/g, "{}")
    .replace(/(?<=\\(?:begin|end)\{)multline/g, "gather")
    .replace(/(?<=\\(?:begin|end)\{)eqnarray/g, "align");
}

/** Replaces the matches that start outside code, maths, HTML and pictures. */
function replaceInText(draft: Draft, pattern: RegExp, replace: (match: string) => string): void {
  const edits = [...maskCode(draft.text).matchAll(pattern)].flatMap(({ 0: match, index }) => {
    const text = replace(match);
    return text === match ? [] : [{ start: index, end: index + match.length, text }];
  });
  if (edits.length === 0) return;
  const taken = new Uint8Array(draft.text.length);
  readSyntax(draft.text, (tree) =>
    visit(tree, ["code", "inlineCode", "math", "inlineMath", "html", "image"], ({ position }) => {
      taken.fill(1, position?.start.offset, position?.end.offset);
    }),
  );
  applyEdits(
    draft,
    edits.filter(({ start }) => !taken[start]),
  );
}
