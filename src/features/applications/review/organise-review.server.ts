import { arrayOverlaps, inArray } from "drizzle-orm";
import { users } from "~/features/accounts/tables";
import { rolesWith, type Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import { applicationErrors } from "../errors";
import { recordStep } from "../history.server";
import type { Reviewer } from "../schemas";
import { applications } from "../tables";
import { lockApplication } from "./decide-application.server";

export function listReviewers({ db }: Context): Promise<Reviewer[]> {
  return db
    .select({ id: users.id, nickname: users.nickname })
    .from(users)
    .where(arrayOverlaps(users.roles, rolesWith("applications.review")))
    .orderBy(users.nickname);
}

/** Says whose work it is; any reviewer may still decide it. A null reviewer takes the assignment away. */
export async function assignApplications(
  tx: Context,
  actor: Viewer,
  ids: string[],
  reviewerId: string | null,
): Promise<void> {
  const assignee = (await listReviewers(tx)).find(({ id }) => id === reviewerId);
  if (reviewerId && !assignee) throw applicationErrors.not_a_reviewer();
  // In one order, so that two overlapping batches cannot each wait for the other.
  const rows = await tx.db
    .select({ id: applications.id, assigneeId: applications.assigneeId })
    .from(applications)
    .where(inArray(applications.id, ids))
    .orderBy(applications.id)
    .for("update");
  if (rows.length < new Set(ids).size) throw applicationErrors.application_not_found();

  await tx.db.update(applications).set({ assigneeId: reviewerId }).where(inArray(applications.id, ids));
  for (const { id } of rows.filter(({ assigneeId }) => assigneeId !== reviewerId)) {
    await recordStep(tx, {
      applicationId: id,
      kind: assignee ? "assigned" : "unassigned",
      actorId: actor.id,
      note: assignee?.nickname,
    });
  }
}

export async function addNote(tx: Context, actor: Viewer, id: string, note: string): Promise<void> {
  await lockApplication(tx, id);
  await recordStep(tx, { applicationId: id, kind: "note", actorId: actor.id, note });
}
