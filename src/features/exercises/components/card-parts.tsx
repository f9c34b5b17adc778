import type { ReactElement, ReactNode } from "react";
import { createPortal } from "react-dom";
import styles from "./cards.module.css";

/** Fills a card above and below the author's text. */
export function CardFrame({
  card,
  badge,
  head,
  children,
}: {
  card: HTMLElement;
  badge: string;
  head: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      {createPortal(
        <>
          <span className={styles.badge}>{badge}</span>
          {head}
        </>,
        card.querySelector(".activity-head")!,
      )}
      {createPortal(children, card)}
    </>
  );
}

/** Text as typed, in which backticks mark code. */
export function WithCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
