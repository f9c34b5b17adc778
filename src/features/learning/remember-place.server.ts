import { sql } from "drizzle-orm";
import type { Chapter } from "~/features/catalog/server";
import { batched } from "~/platform/db/batched";
import { preparedRows } from "~/platform/db/prepared";
import type { Viewer } from "~/platform/permissions";
import { perSite, type Site } from "~/platform/site";
import { studiedChapterIds, type Enrolled } from "./read-standing.server";

/**
 * Writes only on a change of chapter. A locked enrolment keeps its place rather than hold up everyone's. The commit
 * does not wait for the disk: a crash can lose which chapter was open, and nothing that was studied.
 */
const storePlaces = preparedRows<Enrolled & { place: number }>(
  "store_places",
  sql`with asked as (
      select * from unnest(${sql.placeholder("users")}::uuid[], ${sql.placeholder("offerings")}::uuid[], ${sql.placeholder("chapters")}::uuid[])
        with ordinality as asked(user_id, offering_id, chapter_id, place)
    ), moved as (
      select user_id, offering_id, chapter_id from asked join enrolments using (user_id, offering_id)
      where last_chapter_id is distinct from chapter_id and exists (select from chapters where id = chapter_id)
      for no key update of enrolments skip locked
    ), stored as (
      update enrolments e set last_chapter_id = chapter_id, last_seen_at = ${sql.placeholder("now")}
      from moved where e.user_id = moved.user_id and e.offering_id = moved.offering_id
    )
    select place::int, offering_id as "offeringId", chapter_id as "lastChapterId", ${studiedChapterIds} as studied
    from asked join enrolments using (user_id, offering_id)
    where (select set_config('synchronous_commit', 'off', true)) = 'off'`,
);

const placesOf = perSite(({ reserved, now }) =>
  batched(async (places: [Chapter, Viewer][]) => {
    const rows = await storePlaces(reserved, {
      users: places.map(([, { id }]) => id),
      offerings: places.map(([{ offeringId }]) => offeringId),
      chapters: places.map(([{ id }]) => id),
      now: now().toISOString(),
    });
    const byPlace = new Map(rows.map(({ place, ...enrolled }) => [place, enrolled]));
    return places.map((_, index) => byPlace.get(index + 1));
  }),
);

/** Notes the chapter that a learner has open, and gives their enrolment if they have one. */
export function rememberPlace(site: Site, chapter: Chapter, viewer: Viewer): Promise<Enrolled | undefined> {
  return placesOf(site)([chapter, viewer]);
}
