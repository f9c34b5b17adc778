import { useState, type ReactElement } from "react";
import { claimedType } from "../file-types";
import styles from "./attachments.module.css";

/** An image itself; for anything else, or an image that does not load, its extension. */
export function Thumbnail({ name, path }: { name: string; path?: string }): ReactElement {
  const [broken, setBroken] = useState(false);
  const type = claimedType(path ?? name);
  return (
    <span className={styles.thumbnail} aria-hidden>
      {path && type?.family === "image" && !broken ? (
        <img src={path} alt="" loading="lazy" decoding="async" onError={() => setBroken(true)} />
      ) : (
        type?.extension.slice(1)
      )}
    </span>
  );
}
