import { AppError } from "~/platform/errors";
import type { Site } from "~/platform/site";
import type { DirectUploads } from "~/platform/storage/storage";
import { findFile } from "./find-file.server";
import { abandonUpload, checkContent, finishUpload } from "./finish-upload.server";
import { landingKey, removeEarly } from "./strays.server";
import type { StoredFile, Upload } from "./tables";
import { checkSize } from "./upload-rules";

async function takeLanded(site: Site, direct: DirectUploads, upload: Upload): Promise<void> {
  const landing = landingKey(upload.key);
  const landed = await direct.sizeOf(landing);
  if (landed === undefined) return;
  try {
    checkSize(upload.purpose, landed);
    // The address can still overwrite what landed, so it is the copy that is checked and kept.
    await finishUpload(site, upload, async (key) => {
      await direct.copy(landing, key);
      const size = await direct.sizeOf(key);
      if (size === undefined) throw new Error("The object store lost a copy.");
      return checkContent(upload, { size, read: (range) => site.storage.read(key, range) });
    });
  } catch (error) {
    // A parallel call that kept or refused it first has taken the object away.
    const settled = await findFile(site, upload.key);
    if (settled ? settled.state === "ready" : !(error instanceof AppError)) return;
    if (error instanceof AppError) await abandonUpload(site, upload).then(() => removeEarly(site, landing));
    throw error;
  }
  await removeEarly(site, landing);
}

/**
 * The file once it is ready, or nothing while its bytes are still to come. The site hears nothing of a PUT straight to
 * the store, so that is checked here; a refused one is removed, and its refusal thrown.
 */
export async function settleUpload(site: Site, file: StoredFile): Promise<StoredFile | undefined> {
  if (file.state === "ready") return file;
  const { direct } = site.storage;
  if (!direct || file.state !== "awaited") return undefined;
  await takeLanded(site, direct, file as Upload);
  const settled = await findFile(site, file.key);
  return settled?.state === "ready" ? settled : undefined;
}
