import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import type { Readable } from "node:stream";

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface Storage {
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  read: (key: string, range?: ByteRange) => Promise<Readable>;
}

/** Writes aside, syncs, then renames: a reader sees the whole file or none. */
export async function writeWholeFile(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export function openDiskStorage(dataDir: string): Storage {
  const root = resolve(dataDir, "files");

  function pathOf(key: string): string {
    const path = resolve(root, key);
    if (!path.startsWith(root + sep)) throw new Error("A storage key must stay inside the store.");
    return path;
  }

  return {
    put: (key, bytes) => writeWholeFile(pathOf(key), bytes),
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
  };
}
