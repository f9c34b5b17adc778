import { and, count, eq, ne, sum } from "drizzle-orm";
import { lockName, only } from "~/platform/db/queries";
import type { Context } from "~/platform/site";
import { fileErrors } from "./errors";
import { maxFilesPerAccount } from "./limits";
import { files, type Upload } from "./tables";
import { megabyte } from "./upload-rules";

/** Write the size in the same transaction: until it commits, the lock keeps parallel uploads from counting the room twice. */
export async function checkQuota(
  { db, config }: Context,
  { ownerId, key }: Pick<Upload, "ownerId" | "key">,
  size: number,
): Promise<void> {
  await lockName(db, `quota:${ownerId}`);
  const others = only(
    await db
      .select({ count: count(), bytes: sum(files.size) })
      .from(files)
      .where(and(eq(files.ownerId, ownerId), ne(files.key, key))),
  );
  if (others.count >= maxFilesPerAccount) throw fileErrors.too_many_files(maxFilesPerAccount);
  if (Number(others.bytes) + size > config.UPLOAD_QUOTA_MB * megabyte) {
    throw fileErrors.quota_exceeded(config.UPLOAD_QUOTA_MB);
  }
}
