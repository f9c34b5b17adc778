import { and, eq, isNull } from "drizzle-orm";
import { recordEvent } from "~/platform/audit/record-event";
import type { Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import { findCertificate } from "./find-certificates.server";
import { certificates, type Certificate } from "./tables";

export async function revokeCertificate(
  tx: Context,
  actor: Viewer,
  typedNumber: string,
  reason: string,
): Promise<Certificate> {
  const { number } = await findCertificate(tx, typedNumber);
  const [revoked] = await tx.db
    .update(certificates)
    .set({ revokedAt: tx.now(), revokeReason: reason })
    .where(and(eq(certificates.number, number), isNull(certificates.revokedAt)))
    .returning();
  if (!revoked) return findCertificate(tx, number);
  await recordEvent(tx, {
    actorId: actor.id,
    action: "certificate.revoke",
    subject: number,
    detail: { reason },
  });
  return revoked;
}
