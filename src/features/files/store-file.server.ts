import { randomUUID } from "node:crypto";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Site } from "~/platform/site";
import { incomingFolder } from "./receive-upload.server";
import { files, type StoredFile } from "./tables";

async function put(
  { config, storage }: Site,
  key: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<number> {
  if (bytes instanceof Uint8Array) return storage.put(key, bytes).then(() => bytes.length);
  // A stream waits in a local file, as S3 must be told its size first.
  const path = join(incomingFolder(config), randomUUID());
  try {
    await mkdir(incomingFolder(config), { recursive: true, mode: 0o700 });
    await writeFile(path, bytes);
    const { size } = await stat(path);
    await storage.putFile(key, path);
    return size;
  } finally {
    await rm(path, { force: true });
  }
}

/** The bytes go first, so a row never names a file that is missing. */
export async function storeFile(
  site: Site,
  file: Pick<StoredFile, "key" | "purpose" | "filename" | "contentType">,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const size = await put(site, file.key, bytes);
  await site.db
    .insert(files)
    .values({ ...file, size, createdAt: site.now() })
    .onConflictDoNothing();
}
