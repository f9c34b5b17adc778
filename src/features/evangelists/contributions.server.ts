import { and, eq } from "drizzle-orm";
import { recordEvent } from "~/platform/audit/record-event";
import { siteDate } from "~/platform/i18n/dates";
import type { Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import { evangelistErrors } from "./errors";
import { lockEvangelist } from "./manage-members.server";
import type { NewContribution } from "./schemas";
import { contributions } from "./tables";

const maxContributions = 1000;

export async function logContribution(
  tx: Context,
  { id }: Viewer,
  contribution: NewContribution,
): Promise<void> {
  const { termEndsAt } = await lockEvangelist(tx, id);
  if (termEndsAt <= tx.now()) throw evangelistErrors.term_ended();
  if (contribution.madeOn > siteDate(tx.now())) throw evangelistErrors.contribution_in_future();
  if ((await tx.db.$count(contributions, eq(contributions.evangelistId, id))) >= maxContributions) {
    throw evangelistErrors.too_many_contributions(maxContributions);
  }
  const [logged] = await tx.db
    .insert(contributions)
    .values({ ...contribution, url: contribution.url || null, evangelistId: id, status: "pending" })
    .onConflictDoNothing()
    .returning();
  if (!logged) throw evangelistErrors.contribution_repeated();
  await recordEvent(tx, { actorId: id, action: "contribution.log", subject: logged.id });
}

async function lockContribution(
  tx: Context,
  id: string,
  ownerId?: string,
): Promise<typeof contributions.$inferSelect> {
  const owned = ownerId ? eq(contributions.evangelistId, ownerId) : undefined;
  const [found] = await tx.db
    .select()
    .from(contributions)
    .where(and(eq(contributions.id, id), owned))
    .for("update");
  if (!found) throw evangelistErrors.contribution_not_found();
  return found;
}

/** A confirmed contribution is part of the record, and stays. */
export async function withdrawContribution(tx: Context, owner: Viewer, id: string): Promise<void> {
  if ((await lockContribution(tx, id, owner.id)).status === "confirmed")
    throw evangelistErrors.contribution_settled();
  await tx.db.delete(contributions).where(eq(contributions.id, id));
  await recordEvent(tx, { actorId: owner.id, action: "contribution.withdraw", subject: id });
}

export async function decideContribution(
  tx: Context,
  actor: Viewer,
  { id, decision, note }: { id: string; decision: "confirm" | "decline"; note?: string },
): Promise<void> {
  const { status } = await lockContribution(tx, id);
  if (status !== "pending") throw evangelistErrors.contribution_settled();
  await tx.db
    .update(contributions)
    .set({ status: decision === "confirm" ? "confirmed" : "declined", note: note || null })
    .where(eq(contributions.id, id));
  await recordEvent(tx, { actorId: actor.id, action: `contribution.${decision}`, subject: id });
}
