import { useSyncExternalStore, type ReactElement } from "react";
import { Icon, type IconName } from "./icon";
import styles from "./toast.module.css";

type Tone = "success" | "warning" | "error";

const icons: Record<Tone, IconName> = { success: "done", warning: "warning", error: "failed" };

let current: { tone: Tone; text: string } | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let notify: (() => void) | undefined;

function show(toast: typeof current): void {
  current = toast;
  notify?.();
}

/** One at a time: a new toast takes the place of the last. */
export function showToast(tone: Tone, text: string, durationMs = tone === "error" ? 2000 : 3000): void {
  clearTimeout(timer);
  timer = setTimeout(() => show(null), durationMs);
  show({ tone, text });
}

function subscribe(listener: () => void): () => void {
  notify = listener;
  return () => (notify = undefined);
}

export function Toaster(): ReactElement {
  const toast = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  return (
    <div className={styles.region} aria-live="assertive">
      {toast && (
        <p className={styles.toast} role="alert" data-toast={toast.tone}>
          <Icon name={icons[toast.tone]} size={18} />
          <span>{toast.text}</span>
        </p>
      )}
    </div>
  );
}
