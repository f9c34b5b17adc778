import { useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { pathOfLink, type Attachment } from "../file-links";
import { claimedType } from "../file-types";
import { fileMessages } from "../messages";
import styles from "./attachments.module.css";
import { Thumbnail } from "./thumbnail";

function Preview({
  filename,
  path,
  isPdf,
}: {
  filename: string;
  path: string;
  isPdf: boolean;
}): ReactElement {
  const say = useMessages(fileMessages);
  const [broken, setBroken] = useState(false);
  // Most phones have no viewer to put in a frame.
  if (broken || (isPdf && navigator.pdfViewerEnabled === false)) {
    return (
      <p className={styles.noPreview} role="status">
        {say.previewFailed}
      </p>
    );
  }
  return isPdf ? (
    <iframe className={styles.pdf} src={`${path}#navpanes=0&view=FitH`} title={filename} />
  ) : (
    <img className={styles.picture} src={path} alt={filename} onError={() => setBroken(true)} />
  );
}

/** A preview opens beneath its row, which may be the last in view. */
function reveal(preview: HTMLElement | null): void {
  preview?.parentElement?.scrollIntoView({ block: "nearest" });
}

function Item({ filename, link }: Attachment): ReactElement {
  const say = useMessages(fileMessages);
  const [open, setOpen] = useState(false);
  const path = pathOfLink(link);
  const family = claimedType(path ?? "")?.family;
  const toggle = open ? say.hidePreview : say.preview;
  return (
    <li>
      <div className={styles.row}>
        <Thumbnail name={filename} path={path} />
        <div className={styles.about}>
          <span className={styles.name}>{filename}</span>
        </div>
        {(family === "image" || family === "pdf") && (
          <button
            type="button"
            className={styles.action}
            aria-label={`${toggle} ${filename}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {toggle}
          </button>
        )}
        {path && (
          <a
            className={styles.action}
            href={`${path}?download`}
            download
            aria-label={`${say.download} ${filename}`}
          >
            {say.download}
          </a>
        )}
      </div>
      {open && path && (
        <div ref={reveal} onLoad={({ currentTarget }) => reveal(currentTarget)}>
          <Preview filename={filename} path={path} isPdf={family === "pdf"} />
        </div>
      )}
    </li>
  );
}

/** Files to read: each can be downloaded, and an image or a PDF opens beneath its name. It needs no antd. */
export function AttachmentList({ attachments }: { attachments: Attachment[] }): ReactElement {
  return (
    <ul className={styles.list}>
      {attachments.map(({ filename, link }) => (
        <Item key={link} filename={filename} link={link} />
      ))}
    </ul>
  );
}
