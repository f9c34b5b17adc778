export interface Attachment {
  filename: string;
  link: string;
}

/** A file's address on this site, where the reader's login counts. */
export function pathOfKey(key: string): string {
  return `/files/${key.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * The key in an upload's address, on whatever host. A bucket's name stays in front of it when a client only swaps
 * the host of a path-style presigned address.
 */
export function keyOfLink(link: string): string | undefined {
  const [, key] =
    /^(?:https?:\/\/[^/?#]+)?(?:\/[a-z\d.-]+)?\/files\/(\w+\/[\w-]+\/[^/?#]+)$/.exec(link) ?? [];
  try {
    return key && decodeURIComponent(key);
  } catch {
    return undefined;
  }
}

/** Where a page reads an upload. It never leads off the site, whatever the link says. */
export function pathOfLink(link: string): string | undefined {
  const key = keyOfLink(link);
  return key && !key.includes("../") ? pathOfKey(key) : undefined;
}
