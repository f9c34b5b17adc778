import { ConfigProvider, Upload } from "antd";
import { useEffect, useRef, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { showToast } from "~/ui/toast";
import type { Attachment } from "../file-links";
import { fileTypes } from "../file-types";
import { fileMessages } from "../messages";
import { discardUpload, explainFailure } from "../upload-file";
import { checkSize, checkType } from "../upload-rules";
import styles from "./attachments.module.css";
import { DoneRow, PendingRow } from "./upload-rows";
import { useUploads } from "./use-uploads";

const accept = {
  format: fileTypes.flatMap(({ extension, contentType }) => [extension, contentType]).join(","),
  // antd would drop a file of the wrong type without a word.
  filter: () => true,
};

function refusalOf(file: File): string | undefined {
  try {
    checkType("attachment", file.name, file.type);
    checkSize("attachment", file.size);
  } catch (error) {
    return explainFailure(error);
  }
}

/** A form field whose value is the files that have finished uploading. */
export function AttachmentUpload({
  id,
  value,
  onChange,
  onBusyChange,
  maxCount = 10,
}: {
  id?: string;
  value?: Attachment[];
  onChange?: (value: Attachment[]) => void;
  onBusyChange?: (uploading: boolean) => void;
  maxCount?: number;
}): ReactElement {
  const say = useMessages(fileMessages);
  const { componentDisabled } = ConfigProvider.useConfig();
  const attachments = value ?? [];
  // Two uploads can finish before the first one's change has been rendered.
  const latest = useRef({ attachments, onBusyChange });
  useEffect(() => {
    latest.current = { attachments, onBusyChange };
  });

  function change(next: Attachment[]): void {
    latest.current.attachments = next;
    onChange?.(next);
  }

  const { pending, start, cancel } = useUploads((done) => change([...latest.current.attachments, done]));
  // A failed file counts too, or the form would go without it unnoticed.
  const busy = pending.length > 0;
  useEffect(() => {
    if (!busy) return;
    latest.current.onBusyChange?.(true);
    return () => latest.current.onBusyChange?.(false);
  }, [busy]);

  function take(chosen: File[]): void {
    const fit = chosen.filter((file) => !refusalOf(file));
    const room = Math.max(0, maxCount - attachments.length - pending.length);
    const refused = chosen.filter((file) => !fit.includes(file));
    const named = (file: File): string => `${chosen.length > 1 ? `${file.name}: ` : ""}${refusalOf(file)}`;
    const refusal = refused.slice(0, 3).map(named).join("; ") || (fit.length > room && say.tooMany(maxCount));
    if (refusal) showToast("error", refusal);
    for (const file of fit.slice(0, room)) start(file);
  }

  function remove({ link }: Attachment): void {
    change(latest.current.attachments.filter((kept) => kept.link !== link));
    discardUpload(link);
  }

  return (
    <div className={styles.field}>
      <Upload.Dragger
        id={id}
        accept={accept}
        multiple={maxCount > 1}
        hasControlInside={false}
        showUploadList={false}
        beforeUpload={(file, chosen) => {
          if (file === chosen[0]) take(chosen);
          return Upload.LIST_IGNORE;
        }}
      >
        <span className={styles.choose}>{say.choose}</span>
        <span className={styles.hint}>{say.hint(maxCount)}</span>
      </Upload.Dragger>
      {attachments.map((attachment) => (
        <DoneRow
          key={attachment.link}
          attachment={attachment}
          onRemove={componentDisabled ? undefined : () => remove(attachment)}
        />
      ))}
      {pending.map((upload) => (
        <PendingRow
          key={upload.uid}
          upload={upload}
          onRetry={() => start(upload.file, upload.uid)}
          onRemove={() => cancel(upload.uid)}
        />
      ))}
    </div>
  );
}
