import { eq } from "drizzle-orm";
import { offeringUrl } from "~/features/catalog/client";
import { readCatalog } from "~/features/catalog/server";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";
import { findExam } from "./read-exam.server";
import { readRecord } from "./read-record.server";
import type { MyExam } from "./schemas";
import { attempts } from "./tables";

export async function listMyExams(site: Site, viewer: Viewer): Promise<MyExam[]> {
  const { byIdOrSlug } = await readCatalog(site);
  const tried = await site.db
    .selectDistinct({ id: attempts.offeringId })
    .from(attempts)
    .where(eq(attempts.userId, viewer.id));
  const exams = await Promise.all(
    tried.filter(({ id }) => byIdOrSlug.has(id)).map(({ id }) => findExam(site, id)),
  );
  return Promise.all(
    exams.map(async (exam) => ({
      offeringId: exam.offering.id,
      title: exam.offering.title,
      url: `${offeringUrl(exam.offering)}/exam`,
      record: await readRecord(site, exam, viewer),
    })),
  );
}
