import { eq } from "drizzle-orm";
import type { Offering } from "~/features/catalog/server";
import { recordEvent } from "~/platform/audit/record-event";
import { lockName } from "~/platform/db/queries";
import type { Viewer } from "~/platform/permissions";
import { inTransaction, type Context, type Site } from "~/platform/site";
import { learningErrors } from "./errors";
import { enrolmentOf } from "./read-standing.server";
import { enrolments } from "./tables";

async function assertJoinable(tx: Context, { id, priceFen, camp }: Offering): Promise<void> {
  if (priceFen > 0) throw learningErrors.payment_required();
  const closes = camp?.signupUntil ?? camp?.ends;
  if (closes && tx.now() > new Date(closes)) throw learningErrors.signup_closed();
  if (camp?.seats && (await tx.db.$count(enrolments, eq(enrolments.offeringId, id))) >= camp.seats) {
    throw learningErrors.no_seats();
  }
}

export function signUp(site: Site, offering: Offering, viewer: Viewer): Promise<void> {
  return inTransaction(site, async (tx) => {
    // Seats are counted one sign-up at a time.
    if (offering.camp?.seats) await lockName(tx.db, `seats:${offering.id}`);
    if ((await tx.db.$count(enrolments, enrolmentOf(viewer.id, offering.id))) > 0) return;
    await assertJoinable(tx, offering);
    const now = tx.now();
    const added = await tx.db
      .insert(enrolments)
      .values({
        userId: viewer.id,
        offeringId: offering.id,
        source: "signup",
        createdAt: now,
        lastSeenAt: now,
      })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0) {
      await recordEvent(tx, { actorId: viewer.id, action: "enrolment.create", subject: offering.id });
    }
  });
}

/** Holds the learner's enrolment to the end of the transaction, so what they start in it happens one at a time. */
export async function lockEnrolment(tx: Context, userId: string, offeringId: string): Promise<void> {
  const rows = await tx.db.select().from(enrolments).where(enrolmentOf(userId, offeringId)).for("update");
  if (rows.length === 0) throw learningErrors.not_signed_up();
}
