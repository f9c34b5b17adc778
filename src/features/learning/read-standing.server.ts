import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { chapterUrl } from "~/features/catalog/client";
import { readCatalog, toCard, type Offering } from "~/features/catalog/server";
import { batched } from "~/platform/db/batched";
import { preparedRows } from "~/platform/db/prepared";
import { can, type Viewer } from "~/platform/permissions";
import { perSite, type Context, type Site } from "~/platform/site";
import { chapterToResume, lockOn, percentStudied } from "./progress";
import type { LearningItem, Standing } from "./schemas";
import { readPlace } from "./seats.server";
import { enrolments } from "./tables";

export interface Enrolled {
  offeringId: string;
  lastChapterId: string | null;
  studied: string[];
}

/** A column of a query on enrolments. */
export const studiedChapterIds = sql<string[]>`array(
  select s.chapter_id::text from study_records s join chapters c on c.id = s.chapter_id
  where s.user_id = enrolments.user_id and c.offering_id = enrolments.offering_id and c.position is not null)`;

const enrolledColumns = {
  offeringId: enrolments.offeringId,
  lastChapterId: enrolments.lastChapterId,
  studied: studiedChapterIds,
};

export function enrolmentOf(userId: string, offeringId: string): SQL | undefined {
  return and(eq(enrolments.userId, userId), eq(enrolments.offeringId, offeringId));
}

const enrolledRows = preparedRows<Enrolled & { place: number }>(
  "find_enrolled",
  sql`select place::int, offering_id as "offeringId", last_chapter_id as "lastChapterId", ${studiedChapterIds} as studied
    from unnest(${sql.placeholder("users")}::uuid[], ${sql.placeholder("offerings")}::uuid[])
      with ordinality as asked(user_id, offering_id, place)
    join enrolments using (user_id, offering_id)`,
);

const enrolledOf = perSite(({ reserved }) =>
  batched(async (asked: [user: string, offering: string][]) => {
    const rows = await enrolledRows(reserved, {
      users: asked.map(([user]) => user),
      offerings: asked.map(([, offering]) => offering),
    });
    const byPlace = new Map(rows.map(({ place, ...enrolled }) => [place, enrolled]));
    return asked.map((_, index) => byPlace.get(index + 1));
  }),
);

export function findEnrolled(site: Site, offering: Offering, viewer: Viewer): Promise<Enrolled | undefined> {
  return enrolledOf(site)([viewer.id, offering.id]);
}

export function toStanding(
  { now }: Context,
  offering: Offering,
  viewer: Viewer | null,
  enrolled?: Enrolled,
  place: number | null = null,
): Standing {
  const studied = new Set(enrolled?.studied);
  const staff = can(viewer, "chapters.preview");
  const time = now();
  const chapters = offering.chapters.map((chapter) => ({
    id: chapter.id,
    key: chapter.key,
    title: chapter.title,
    section: chapter.section,
    minutes: chapter.minutes,
    url: chapterUrl(offering.slug, chapter.key),
    opensAt: chapter.opensAt && chapter.opensAt > time ? chapter.opensAt.toISOString() : null,
    studied: studied.has(chapter.id),
    locked: !staff && lockOn(offering, chapter, enrolled !== undefined, time) !== null,
  }));
  const open = chapters.filter(({ locked }) => !locked);
  const resume = chapterToResume(open, studied, enrolled?.lastChapterId ?? null);
  return {
    signedUp: enrolled !== undefined,
    waiting: place !== null,
    place,
    progress: enrolled ? percentStudied(chapters, studied) : 0,
    resume: resume ? { title: resume.title, url: resume.url } : null,
    chapters,
  };
}

export async function readStanding(site: Site, offering: Offering, viewer: Viewer | null): Promise<Standing> {
  const enrolled = viewer ? await findEnrolled(site, offering, viewer) : undefined;
  const ended = !!offering.camp?.ends && site.now() > new Date(offering.camp.ends);
  const mayWait = viewer && !enrolled && offering.kind === "camp" && !ended;
  const place = mayWait ? await readPlace(site, viewer.id, offering.id) : null;
  return toStanding(site, offering, viewer, enrolled, place);
}

/** Most recently opened first. */
export async function listLearning(site: Site, viewer: Viewer): Promise<LearningItem[]> {
  const { byIdOrSlug } = await readCatalog(site);
  const rows = await site.db
    .select(enrolledColumns)
    .from(enrolments)
    .where(eq(enrolments.userId, viewer.id))
    .orderBy(desc(enrolments.lastSeenAt));
  return rows.flatMap((enrolled) => {
    const offering = byIdOrSlug.get(enrolled.offeringId);
    if (!offering) return [];
    const { progress, resume, chapters } = toStanding(site, offering, viewer, enrolled);
    return [
      { ...toCard(offering), progress, resume, studiedCount: chapters.filter((c) => c.studied).length },
    ];
  });
}
