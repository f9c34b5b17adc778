import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import styles from "./dialog.module.css";
import { Icon } from "./icon";
import { uiMessages } from "./messages";

/** The second half of a double click must not close what the first half opened. */
export const maskDelayMs = 300;

function keepFocusInside(event: KeyboardEvent<HTMLElement>): void {
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>("a[href], button:enabled, input:enabled"),
  ];
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const leaving = event.shiftKey ? [first, event.currentTarget] : [last];
  if (!leaving.includes(event.target as HTMLElement)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

/** A modal panel, and on a phone a bottom sheet. The browser's own `dialog` is missing from iOS 15.0. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactElement {
  const titleId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const openedAt = useRef(0);

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    openedAt.current = Date.now();
    panel.current?.focus();
    return () => opener?.focus();
  }, []);

  return (
    <div
      className={styles.mask}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && Date.now() - openedAt.current > maskDelayMs) onClose();
      }}
    >
      <div
        ref={panel}
        className={styles.panel}
        role="dialog"
        aria-modal
        aria-labelledby={titleId}
        tabIndex={-1}
        onKeyDown={(event) => {
          if (event.key === "Escape") onClose();
          if (event.key === "Tab") keepFocusInside(event);
        }}
      >
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <button type="button" aria-label={useMessages(uiMessages).close} onClick={onClose}>
            <Icon name="close" size={20} />
          </button>
        </div>
        {children}
      </div>
    </div>
  );
}
