import type { ReactElement } from "react";
import { AttachmentList } from "~/features/files/client";
import type { Answer } from "../describe-answers";
import styles from "./application.module.css";

export function Answers({ answers }: { answers: Answer[] }): ReactElement {
  return (
    <dl className={styles.answers}>
      {answers.map(({ name, label, text, attachments }) => (
        <div key={name} data-wide={attachments.length > 0 || text.length > 40 || text.includes("\n")}>
          <dt>{label}</dt>
          <dd>{text || <AttachmentList attachments={attachments} />}</dd>
        </div>
      ))}
    </dl>
  );
}
