import { Button } from "antd";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Popconfirm } from "~/ui/console/popconfirm";
import { Notice } from "~/ui/text";
import styles from "../authoring.module.css";
import { ConflictDialog, type Describe } from "./conflict-dialog";
import { editingMessages } from "./messages";
import type { Editing } from "./use-editing";

export function SaveBar<Form>({
  editing,
  describe,
}: {
  editing: Editing<Form>;
  describe: Describe<Form>;
}): ReactElement {
  const say = useMessages(editingMessages);
  const { status, error, theirs, save } = editing;
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (status !== "saved") save();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  const logIn = (
    <Button size="small" href="/login" target="_blank">
      {say.logIn}
    </Button>
  );

  return (
    <div className={styles.saveBar}>
      {error && (
        <Notice tone="error" action={error.code === 101 && logIn}>
          {error.code === 101 ? say.loggedOut : error.msg}
        </Notice>
      )}
      <div className={styles.row}>
        <Button type="primary" disabled={status === "saved"} loading={editing.saving} onClick={save}>
          {say.save}
        </Button>
        {status !== "saved" && (
          <Popconfirm
            title={say.discardQuestion}
            okText={say.discard}
            cancelText={say.cancel}
            onConfirm={editing.discard}
          >
            <Button>{say.discard}</Button>
          </Popconfirm>
        )}
        <span role="status">{say[status]}</span>
      </div>
      {theirs && (
        <ConflictDialog mine={describe(editing.form)} theirs={describe(theirs)} resolve={editing.resolve} />
      )}
    </div>
  );
}
