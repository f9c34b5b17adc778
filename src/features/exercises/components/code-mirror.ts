import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { exerciseLimits } from "../limits";

export interface CodeEditor {
  /** Replaces the text if it differs, without reporting a change. */
  show: (code: string) => void;
  focus: () => void;
  close: () => void;
}

interface Options {
  attributes: Record<string, string>;
  onChange: (code: string) => void;
  onRun: (code: string) => void;
  onTooLong: () => void;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "#9db8ff" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.className],
    color: "#7fe0c8",
  },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: tags.string, color: "#c5e3a0" },
  { tag: tags.comment, color: "var(--on-night)" },
]);

const theme = EditorView.theme(
  {
    "&": { maxHeight: "70vh" },
    "&.cm-focused": { outline: "none" },
    // Drawn above the gutter, which would cover an outline.
    "&.cm-focused::after": {
      content: '""',
      position: "absolute",
      top: 0,
      right: 0,
      bottom: 0,
      left: 0,
      border: "2px solid #6f8fe8",
      pointerEvents: "none",
    },
    ".cm-scroller": { font: "inherit", overflow: "auto" },
    ".cm-content": { padding: "14px 0", minHeight: "124px" },
    ".cm-content:focus-visible": { outline: "none" },
    ".cm-line": { padding: "0 16px 0 0" },
    ".cm-gutters": { border: "0", background: "var(--ink)", color: "var(--on-night)" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "48px", padding: "0 18px 0 8px" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
    "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: "#1a2a58" },
  },
  { dark: true },
);

export function openEditor(parent: HTMLElement, code: string, options: Options): CodeEditor {
  const run = ({ state }: EditorView): boolean => {
    options.onRun(state.doc.toString());
    return true;
  };
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      keymap.of([
        { key: "Ctrl-Enter", run },
        { key: "Meta-Enter", run },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      [pythonLanguage, indentUnit.of("    "), indentOnInput(), history()],
      [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), syntaxHighlighting(colours), theme],
      EditorView.contentAttributes.of(options.attributes),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= exerciseLimits.codeLength) return change;
        options.onTooLong();
        return [];
      }),
      EditorView.updateListener.of(({ state, transactions }) => {
        const typed = transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote));
        if (typed) options.onChange(state.doc.toString());
      }),
    ],
  });

  return {
    show(next) {
      if (next === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert: next };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    },
    focus: () => view.focus(),
    close: () => view.destroy(),
  };
}
