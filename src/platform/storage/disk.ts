import { randomUUID } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import type { Storage } from "./storage";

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
    async putFile(key, path) {
      const file = await open(path, "r+");
      await file.sync().finally(() => file.close());
      await mkdir(dirname(pathOf(key)), { recursive: true, mode: 0o700 });
      await rename(path, pathOf(key));
    },
    remove: (key) => rm(pathOf(key), { force: true }),
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
  };
}
