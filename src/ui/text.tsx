import { Fragment, type ReactElement, type ReactNode } from "react";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";
import styles from "./text.module.css";

export type Tone = "success" | "warning" | "error" | "neutral";

/** The small line above a headline. */
export function Eyebrow({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className={styles.eyebrow}>
      <Icon name="voice" size={18} />
      {children}
    </p>
  );
}

export function Tag({ tone, children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={classes(styles.tag, tone && styles[tone])}>{children}</span>;
}

export function Tags({ title, names, tone }: { title: string; names: string[]; tone?: Tone }): ReactElement {
  return (
    <div className={styles.tags}>
      <b>{title}</b>
      {names.map((name) => (
        <Tag key={name} tone={tone}>
          {name}
        </Tag>
      ))}
    </div>
  );
}

/** Short facts on one line, with dots between them. Empty ones are left out. */
export function Facts({ items }: { items: ReactNode[] }): ReactElement {
  return (
    <span className={styles.facts}>
      {items.filter(Boolean).map((item, index) => (
        <Fragment key={index}>
          {index > 0 && <i> </i>}
          {item}
        </Fragment>
      ))}
    </span>
  );
}

const noticeIcons: Record<Tone, IconName> = {
  success: "done",
  warning: "warning",
  error: "failed",
  neutral: "info",
};

export function Notice({
  tone = "neutral",
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div
      className={classes(styles.notice, styles[tone])}
      role={tone === "neutral" || tone === "success" ? "status" : "alert"}
    >
      <Icon name={noticeIcons[tone]} />
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Names and values, one pair a line. */
export function Details({ rows }: { rows: [name: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className={styles.details}>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
