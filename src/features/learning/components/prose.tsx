import "katex/dist/katex.min.css";
import { useEffect, useMemo, useRef, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { showToast } from "~/ui/toast";
import { learningMessages } from "../messages";
import "./prose.css";

/** HTML that the server sanitised when the chapter was saved. Only the copy buttons are added here. */
export function Prose({ html }: { html: string }): ReactElement {
  const say = useMessages(learningMessages);
  const container = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // A page served without TLS has no clipboard.
    if (!navigator.clipboard) return;
    const buttons = [...(container.current?.querySelectorAll(".code-block") ?? [])].map((block) => {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        className: "code-copy",
      });
      button.textContent = say.copy;
      button.onclick = async () => {
        await navigator.clipboard.writeText(block.querySelector("code")?.textContent ?? "");
        showToast("success", say.copied);
      };
      block.querySelector(".code-block-head")?.append(button);
      return button;
    });
    return () => buttons.forEach((button) => button.remove());
  }, [html, say]);

  // A new object would make React write the HTML again on each render, and drop the buttons.
  const inner = useMemo(() => ({ __html: html }), [html]);
  return <div ref={container} className="prose" dangerouslySetInnerHTML={inner} />;
}
