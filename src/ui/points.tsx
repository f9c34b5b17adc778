import type { ReactElement } from "react";
import styles from "./points.module.css";

/** A few numbered points side by side, each a title and a sentence. */
export function Points({ items }: { items: string[][] }): ReactElement {
  return (
    <ol className={styles.points}>
      {items.map(([title, text], index) => (
        <li key={title}>
          <h3>
            <i>{String(index + 1).padStart(2, "0")}</i>
            {title}
          </h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
