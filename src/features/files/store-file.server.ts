import type { Site } from "~/platform/site";
import { files, type StoredFile } from "./tables";

/** The bytes go first, so a row never names a file that is missing. */
export async function storeFile(
  site: Site,
  file: Pick<StoredFile, "key" | "purpose" | "filename" | "contentType">,
  bytes: Uint8Array,
): Promise<void> {
  await site.storage.put(file.key, bytes);
  await site.db
    .insert(files)
    .values({ ...file, size: bytes.length, createdAt: site.now() })
    .onConflictDoNothing();
}
