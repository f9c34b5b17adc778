import { eq, exists, type SQL } from "drizzle-orm";
import type { Context } from "~/platform/site";
import { fileErrors } from "./errors";
import { keyOfLink } from "./file-links";
import { fileCitations, files, type StoredFile, type Upload } from "./tables";

export async function findFile({ db }: Context, key: string): Promise<StoredFile | undefined> {
  return key.includes("\0") ? undefined : (await db.select().from(files).where(eq(files.key, key)))[0];
}

/** Someone else's upload looks like one that does not exist. */
export async function findOwnUpload(ctx: Context, ownerId: string, link: string): Promise<Upload> {
  const key = keyOfLink(link);
  // A link is stored and shown as it was sent, so it must not lead to another host.
  const { PUBLIC_URL, CDN_BASE } = ctx.config;
  const isOurs = ["", PUBLIC_URL, CDN_BASE ?? PUBLIC_URL].some((origin) => link.startsWith(`${origin}/`));
  const file = key && isOurs ? await findFile(ctx, key) : undefined;
  if (file?.ownerId !== ownerId) throw fileErrors.upload_not_found();
  return file as Upload;
}

/** A condition on `files`. */
export function isCited({ db }: Context): SQL {
  return exists(db.select().from(fileCitations).where(eq(fileCitations.key, files.key)));
}
