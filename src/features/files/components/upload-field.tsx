import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { keepFocusLazily } from "~/ui/keep-focus-lazily";
import { showToast } from "~/ui/toast";
import type { Attachment } from "../file-links";
import { fileMessages } from "../messages";
import { discardUpload, explainFailure } from "../upload-file";
import { checkSize, checkType, type UploadPurpose } from "../upload-rules";
import styles from "./attachments.module.css";
import { DoneRow, PendingRow, type ProgressBar } from "./upload-rows";
import { useUploads } from "./use-uploads";

export interface UploadValue {
  /** The files that have finished uploading. */
  value?: Attachment[];
  onChange?: (value: Attachment[]) => void;
  onBusyChange?: (uploading: boolean) => void;
}

interface UploadFieldProps extends UploadValue {
  purpose: UploadPurpose;
  maxCount: number;
  disabled?: boolean;
  Progress: ProgressBar;
  /** Where files are chosen or dropped. */
  children: (take: (chosen: File[]) => void) => ReactNode;
}

function refusalOf(purpose: UploadPurpose, file: File): string | undefined {
  try {
    checkType(purpose, file.name, file.type);
    checkSize(purpose, file.size);
  } catch (error) {
    return explainFailure(error);
  }
}

/** Checks, uploads and lists files, whatever the controls look like. */
export function UploadField({
  purpose,
  value,
  onChange,
  onBusyChange,
  maxCount,
  disabled,
  Progress,
  children,
}: UploadFieldProps): ReactElement {
  const say = useMessages(fileMessages);
  const attachments = value ?? [];
  const [removed, setRemoved] = useState<{ key: string; name: string }>();
  // Two uploads can finish before the first one's change has been rendered.
  const latest = useRef({ attachments, onBusyChange });
  useEffect(() => {
    latest.current = { attachments, onBusyChange };
  });

  function change(next: Attachment[]): void {
    latest.current.attachments = next;
    onChange?.(next);
  }

  const { pending, start, cancel } = useUploads(purpose, (done) =>
    change([...latest.current.attachments, done]),
  );
  // A failed file counts too, or the form would go without it unnoticed.
  const busy = pending.length > 0;
  useEffect(() => {
    if (!busy) return;
    latest.current.onBusyChange?.(true);
    return () => latest.current.onBusyChange?.(false);
  }, [busy]);

  function take(chosen: File[]): void {
    const fit = chosen.filter((file) => !refusalOf(purpose, file));
    const room = Math.max(0, maxCount - attachments.length - pending.length);
    const refused = chosen.filter((file) => !fit.includes(file));
    const named = (file: File): string =>
      `${chosen.length > 1 ? `${file.name}: ` : ""}${refusalOf(purpose, file)}`;
    const refusal = refused.slice(0, 3).map(named).join("; ") || (fit.length > room && say.tooMany(maxCount));
    if (refusal) showToast("error", refusal);
    for (const file of fit.slice(0, room)) start(file);
  }

  function remove({ link, filename }: Attachment): void {
    setRemoved({ key: link, name: filename });
    change(latest.current.attachments.filter((kept) => kept.link !== link));
    discardUpload(link);
  }

  return (
    <div className={styles.field} aria-live="polite" aria-relevant="additions" onFocus={keepFocusLazily}>
      {removed && (
        <span key={removed.key} className="visually-hidden">
          {say.removed(removed.name)}
        </span>
      )}
      {children(take)}
      {attachments.map((attachment) => (
        <DoneRow
          key={attachment.link}
          attachment={attachment}
          onRemove={disabled ? undefined : () => remove(attachment)}
        />
      ))}
      {pending.map((upload) => (
        <PendingRow
          key={upload.uid}
          upload={upload}
          Progress={Progress}
          onRetry={() => start(upload.file, upload.uid)}
          onRemove={() => {
            setRemoved({ key: String(upload.uid), name: upload.file.name });
            cancel(upload.uid);
          }}
        />
      ))}
    </div>
  );
}
