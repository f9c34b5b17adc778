import type { ReactElement, ReactNode } from "react";
import type { Attachment } from "~/features/files/client";
import type { Answer } from "../describe-answers";
import styles from "./application.module.css";

interface AnswersProps {
  answers: Answer[];
  showAttachments: (attachments: Attachment[]) => ReactNode;
}

export function Answers({ answers, showAttachments }: AnswersProps): ReactElement {
  return (
    <dl className={styles.answers}>
      {answers.map(({ name, label, text, attachments }) => (
        <div key={name} data-wide={attachments.length > 0 || text.length > 40 || text.includes("\n")}>
          <dt>{label}</dt>
          <dd>{text || showAttachments(attachments)}</dd>
        </div>
      ))}
    </dl>
  );
}
