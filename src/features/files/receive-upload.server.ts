import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "~/platform/config/config";
import type { Site } from "~/platform/site";
import { fileErrors } from "./errors";
import { abandonUpload, checkContent, finishUpload } from "./finish-upload.server";
import type { Upload } from "./tables";
import { checkSize } from "./upload-rules";

export const incomingFolder = (config: Config): string => join(config.DATA_DIR, "incoming");

/** Takes an upload that passes through the site. It waits in a local file, and reaches the store only once checked. */
export async function receiveUpload(site: Site, upload: Upload, bytes: AsyncIterable<Buffer>): Promise<void> {
  const path = join(incomingFolder(site.config), randomUUID());
  let size = 0;

  async function* counted(): AsyncIterable<Buffer> {
    for await (const chunk of bytes) {
      size += chunk.length;
      if (size > 0) checkSize(upload.purpose, size);
      if (size > upload.size) throw fileErrors.upload_mismatch();
      yield chunk;
    }
  }

  try {
    await mkdir(incomingFolder(site.config), { recursive: true, mode: 0o700 });
    await writeFile(path, counted());
    const checked = await checkContent(upload, { size, read: (range) => createReadStream(path, range) });
    const finished = await finishUpload(site, upload, (key) =>
      site.storage.putFile(key, path).then(() => checked),
    );
    if (!finished) throw fileErrors.upload_not_found();
  } catch (error) {
    await abandonUpload(site, upload);
    throw error;
  } finally {
    await rm(path, { force: true });
  }
}
