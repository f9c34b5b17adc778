import type { ReactElement } from "react";
import { formatDateTime } from "~/platform/i18n/dates";
import { useLanguage, useMessages } from "~/platform/i18n/language";
import { Facts, Tag } from "~/ui/text";
import type { Status } from "../form-definition";
import { applicationMessages } from "../messages";
import type { StaffEvent } from "../schemas";
import styles from "./application.module.css";

export const statusTones = {
  pending: undefined,
  changes_requested: "warning",
  approved: "success",
  rejected: "error",
} as const;

export function StatusTag({ status }: { status: Status }): ReactElement {
  return <Tag tone={statusTones[status]}>{useMessages(applicationMessages).statuses[status]}</Tag>;
}

/** Newest first. */
export function History({
  events,
}: {
  events: (Omit<StaffEvent, "actor"> & { actor?: string | null })[];
}): ReactElement {
  const say = useMessages(applicationMessages);
  const language = useLanguage();
  return (
    <ol className={styles.history}>
      {[...events].reverse().map(({ kind, note, at, actor }, index) => (
        <li key={index}>
          <b>
            {say.events[kind]} {kind === "assigned" && note}
          </b>
          <small>
            <Facts items={[formatDateTime(at, language), actor]} />
          </small>
          {note && kind !== "assigned" && <p>{note}</p>}
        </li>
      ))}
    </ol>
  );
}
