import type { Site } from "~/platform/site";
import { fileErrors } from "./errors";
import { findOwnUpload } from "./find-file.server";
import { settleUpload } from "./settle-upload.server";
import type { UploadPurpose } from "./upload-rules";

/** The keys of these links, in order. Throws unless each is that account's own finished, valid upload. */
export async function checkOwnUploads(
  site: Site,
  ownerId: string,
  links: string[],
  purpose: UploadPurpose = "attachment",
): Promise<string[]> {
  const keys: string[] = [];
  for (const link of links) {
    const upload = await findOwnUpload(site, ownerId, link);
    if (upload.purpose !== purpose) throw fileErrors.upload_not_found();
    if (!(await settleUpload(site, upload))) throw fileErrors.upload_unfinished(upload.filename);
    keys.push(upload.key);
  }
  return keys;
}
