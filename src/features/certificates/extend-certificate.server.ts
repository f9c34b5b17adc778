import { and, eq, isNull } from "drizzle-orm";
import { recordEvent } from "~/platform/audit/record-event";
import type { Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import { certificateErrors } from "./errors";
import { certificates } from "./tables";

/** Moves the expiry, which is not printed. A revoked certificate stays revoked. */
export async function extendCertificate(
  tx: Context,
  actor: Viewer,
  number: string,
  expiresAt: Date,
): Promise<void> {
  const extended = await tx.db
    .update(certificates)
    .set({ expiresAt })
    .where(and(eq(certificates.number, number), isNull(certificates.revokedAt)))
    .returning();
  if (extended.length === 0) throw certificateErrors.certificate_revoked();
  await recordEvent(tx, {
    actorId: actor.id,
    action: "certificate.extend",
    subject: number,
    detail: { expiresAt },
  });
}
