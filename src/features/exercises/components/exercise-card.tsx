import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Button } from "~/ui/button";
import { Icon, Outline } from "~/ui/icon";
import type { Exercise } from "../exercise";
import { exerciseMessages } from "../messages";
import { isUnderWay, type Run } from "../python/run";
import { runPython } from "../python/run-python";
import { useDraft } from "../use-draft";
import { CardFrame, WithCode } from "./card-parts";
import styles from "./cards.module.css";
import { Editor } from "./editor";
import { Results } from "./results";

interface Props {
  card: HTMLElement;
  number: string;
  slug: string;
  chapterId: string;
}

export function ExerciseCard({ card, number, slug, chapterId }: Props): ReactElement {
  const say = useMessages(exerciseMessages);
  const { id, title, starter, tests } = useMemo(() => JSON.parse(card.dataset.exercise!) as Exercise, [card]);
  const { draft, status, code: written } = useDraft({ slug, chapterId, exerciseId: id });
  const code = written ?? starter;
  const ready = status !== "loading" && status !== "unread";
  const [beforeReset, setBeforeReset] = useState<string>();
  const [run, setRun] = useState<Run>();
  const busy = run !== undefined && isUnderWay(run);
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  function start(source: string): void {
    if (!busy) stop.current = runPython(source, tests, setRun);
  }

  function edit(next: string): void {
    setBeforeReset(undefined);
    draft?.change(next === starter ? null : next);
  }

  function reset(): void {
    if (code === starter) return;
    stop.current?.();
    setRun(undefined);
    edit(starter);
    setBeforeReset(code);
  }

  const head = (
    <>
      <span className={styles.title} role="heading" aria-level={3}>
        <WithCode text={title} />
      </span>
      <span className={styles.note}>
        {say.draft[status]}
        {(status === "unread" || status === "unsaved") && (
          <button type="button" onClick={draft?.sync}>
            {say.retry}
          </button>
        )}
      </span>
    </>
  );
  return (
    <CardFrame card={card} badge={say.exercise(number)} head={head}>
      <Editor code={code} label={say.editor(title)} ready={ready} onChange={edit} onRun={start} />
      <div className={styles.actions}>
        {/* One button, so that the keyboard's focus stays on it. A double click must not stop its own run. */}
        <Button
          tone={busy ? undefined : "primary"}
          disabled={!ready}
          onClick={({ detail }) => (busy ? detail < 2 && stop.current?.() : start(code))}
        >
          <span className={styles.solid}>
            <Outline path={busy ? "M7 7h10v10H7z" : "M8 6v12l10-6z"} size={16} />
          </span>
          {busy ? say.stop : say.run}
        </Button>
        <span className="not-on-phone">{say.shortcut}</span>
        <button
          type="button"
          className={styles.reset}
          disabled={!ready}
          onClick={() => (beforeReset === undefined ? reset() : edit(beforeReset))}
        >
          <Icon name="retry" />
          {beforeReset === undefined ? say.reset : say.undoReset}
        </button>
      </div>
      <Results run={run} tests={tests} />
    </CardFrame>
  );
}
