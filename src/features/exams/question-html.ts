import { escapeHtml } from "~/platform/escape-html";
import { splitAtCode } from "./question";

/** Question text is shown as typed; only backticks mark code. */
export function questionHtml(text: string): string {
  return splitAtCode(text)
    .map((part, index) => {
      if (index % 2 === 0) return escapeHtml(part);
      if (!part.startsWith("```")) return `<code>${escapeHtml(part.slice(1, -1))}</code>`;
      const code = part
        .slice(3, -3)
        .replace(/^[\w+#-]*\r?\n/, "")
        .trimEnd();
      return `<pre><code>${escapeHtml(code)}</code></pre>`;
    })
    .join("");
}
