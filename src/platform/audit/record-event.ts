import type { Context } from "../site";
import { auditEvents } from "./tables";

interface AuditEvent {
  actorId: string | null;
  /** `noun.verb`, such as `certificate.issue`. */
  action: string;
  /** The id or number of what was acted on. */
  subject: string;
  detail?: Record<string, unknown>;
}

/** Call it in the transaction that makes the change, so that neither exists without the other. */
export async function recordEvent(tx: Context, event: AuditEvent): Promise<void> {
  await tx.db.insert(auditEvents).values({ ...event, at: tx.now() });
}
