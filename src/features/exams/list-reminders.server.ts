import { eq } from "drizzle-orm";
import { offeringUrl } from "~/features/catalog/client";
import { readCatalog } from "~/features/catalog/server";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";
import { findExam } from "./read-exam.server";
import { readRecord } from "./read-record.server";
import type { ExamReminder } from "./schemas";
import { attempts } from "./tables";

/** Exams that wait for the learner: one under way, or one passed whose certificate is not yet received. */
export async function listReminders(site: Site, viewer: Viewer): Promise<ExamReminder[]> {
  const { byIdOrSlug } = await readCatalog(site);
  const tried = await site.db
    .selectDistinct({ id: attempts.offeringId })
    .from(attempts)
    .where(eq(attempts.userId, viewer.id));
  const reminders: ExamReminder[] = [];
  for (const { id } of tried.filter(({ id }) => byIdOrSlug.has(id))) {
    const exam = await findExam(site, id);
    const { openAttemptId, passed, certificate } = await readRecord(site, exam, viewer);
    const kind = openAttemptId ? "sitting" : passed && !certificate ? "unclaimed" : undefined;
    if (kind) reminders.push({ kind, title: exam.offering.title, url: `${offeringUrl(exam.offering)}/exam` });
  }
  return reminders;
}
