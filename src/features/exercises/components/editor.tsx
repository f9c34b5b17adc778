import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactElement } from "react";
import { flushSync } from "react-dom";
import { useMessages } from "~/platform/i18n/language";
import { showToast } from "~/ui/toast";
import { exerciseLimits } from "../limits";
import { exerciseMessages } from "../messages";
import type { CodeEditor } from "./code-mirror";
import styles from "./editor.module.css";

interface Props {
  code: string;
  label: string;
  /** Whether `code` is the learner's draft yet. */
  ready: boolean;
  onChange: (code: string) => void;
  onRun: (code: string) => void;
}

/** Plain code, until the reader comes near it and CodeMirror is fetched. */
export function Editor(props: Props): ReactElement {
  const { code, label, ready } = props;
  const say = useMessages(exerciseMessages);
  const helpId = useId();
  const host = useRef<HTMLDivElement>(null);
  const standIn = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  useLayoutEffect(() => editor?.show(code), [editor, code]);

  useEffect(() => {
    if (!ready) return undefined;
    let opened: CodeEditor | undefined;
    let current = true;
    async function open(): Promise<void> {
      observer.disconnect();
      const { openEditor } = await import("./code-mirror");
      if (!current) return;
      opened = openEditor(host.current!, latest.current.code, {
        attributes: { "aria-label": label, "aria-describedby": helpId, tabindex: "0" },
        // At once: a render that lagged behind the typing would put older text back.
        onChange: (next) => flushSync(() => latest.current.onChange(next)),
        onRun: (source) => latest.current.onRun(source),
        onTooLong: () => showToast("error", say.tooLong(exerciseLimits.codeLength)),
      });
      if (document.activeElement === standIn.current) opened.focus();
      // At once, or the editor and its stand-in would both be drawn for a frame.
      flushSync(() => setEditor(opened));
    }
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting))
          open().catch(() => showToast("error", say.editorFailed));
      },
      { rootMargin: "400px" },
    );
    observer.observe(host.current!);
    return () => {
      current = false;
      observer.disconnect();
      opened?.close();
    };
  }, [ready, label, helpId, say]);

  return (
    <div className={styles.editor}>
      <div className={styles.bar}>
        <span className={styles.file}>{say.file}</span>
        <span id={helpId} className={styles.help}>
          {say.leaveEditor}
        </span>
        {say.language}
      </div>
      <div ref={host} />
      {!editor && (
        <div ref={standIn} className={styles.plain} tabIndex={0}>
          {code}
        </div>
      )}
    </div>
  );
}
