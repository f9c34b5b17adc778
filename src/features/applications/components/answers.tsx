import type { ReactElement, ReactNode } from "react";
import { AttachmentList } from "~/features/files/client";
import type { Answer } from "../describe-answers";
import styles from "./application.module.css";

/** Applicants are asked for links to their work. Each shows its own address, so none can pass for another. */
function withLinks(text: string): ReactNode[] {
  return text.split(/(https?:\/\/[\w./?#&=%+~:@-]*[\w/=])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a key={index} href={part} target="_blank" rel="noreferrer nofollow">
        {part}
      </a>
    ),
  );
}

export function Answers({ answers }: { answers: Answer[] }): ReactElement {
  return (
    <dl className={styles.answers}>
      {answers.map(({ name, label, text, attachments }) => (
        <div key={name} data-wide={attachments.length > 0 || text.length > 40 || text.includes("\n")}>
          <dt>{label}</dt>
          <dd>{text ? <p>{withLinks(text)}</p> : <AttachmentList attachments={attachments} />}</dd>
        </div>
      ))}
    </dl>
  );
}
