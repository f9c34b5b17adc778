import type { ComponentProps, ReactElement, ReactNode } from "react";
import { classes } from "./classes";
import styles from "./section.module.css";
import { Eyebrow } from "./text";

/** One full-width band of a long page. */
export function Section({
  tone,
  className,
  children,
  ...rest
}: ComponentProps<"section"> & { tone?: "paper" | "night" }): ReactElement {
  return (
    <section className={classes(styles.section, tone && styles[tone])} {...rest}>
      <div className={classes("column", className)}>{children}</div>
    </section>
  );
}

export function SectionHeading({
  eyebrow,
  title,
  action,
}: {
  eyebrow: string;
  title: string;
  action?: ReactNode;
}): ReactElement {
  return (
    <div className={styles.heading}>
      <div>
        <Eyebrow>{eyebrow}</Eyebrow>
        <h2>{title}</h2>
      </div>
      {action}
    </div>
  );
}
