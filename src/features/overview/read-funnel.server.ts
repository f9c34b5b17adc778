import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { users } from "~/features/accounts/tables";
import type { OfferingKind } from "~/features/catalog/client";
import { offerings } from "~/features/catalog/tables";
import { only, queryRows } from "~/platform/db/queries";
import { httpErrors } from "~/platform/http/errors";
import { perSite, type Context, type Site } from "~/platform/site";
import { minute, secondsAfter } from "~/platform/time";
import { funnelSteps, type Funnel, type FunnelStep } from "./schemas";

const stepsOf: Record<OfferingKind, FunnelStep[]> = {
  course: ["signedUp", "studying", "finished"],
  camp: ["signedUp", "studying", "finished", "certified"],
  certification: ["signedUp", "studying", "finished", "sat", "passed", "certified"],
};

/** Each step counts people by itself: an exam may be open to those who skip the chapters. */
async function countPeople(
  { db }: Context,
  offeringId?: string,
): Promise<Record<Exclude<FunnelStep, "registered">, number>> {
  const chosen = offeringId ? sql`offering_id = ${offeringId}` : sql`true`;
  return only(
    await queryRows(
      db,
      sql`
    with live as (
      select id, offering_id, count(*) over (partition by offering_id) as chapters
      from chapters where position is not null and ${chosen}
    ), studied as (
      select user_id, bool_or(finished) as finished from (
        select user_id, count(*) = min(chapters) as finished
        from study_records join live on live.id = chapter_id group by user_id, offering_id
      ) each_offering group by user_id
    ), sat as (
      select bool_or(score >= pass_score) as passed from attempts where ${chosen} group by user_id
    )
    select
      (select count(distinct user_id) from enrolments where ${chosen})::int as "signedUp",
      (select count(*) from studied)::int as studying,
      (select count(*) from studied where finished)::int as finished,
      (select count(*) from sat)::int as sat,
      (select count(*) from sat where passed)::int as passed,
      (select count(distinct user_id) from certificates
        where revoked_at is null and source like ${`offering:${offeringId ?? ""}%`})::int as certified`,
    ),
  );
}

interface Counts {
  people: Record<FunnelStep, number>;
  at: Date;
}

/** Counting reads every enrolment and attempt, which on a large site is too much for each visit to the console. */
const largeSiteAccounts = 5000;
const keptSeconds = 5 * minute;
const keptCountsOf = perSite(() => new LRUCache<string, Counts>({ max: 100 }));

async function readCounts(site: Site, offeringId?: string): Promise<Counts> {
  const kept = keptCountsOf(site).get(offeringId ?? "");
  const at = site.now();
  if (kept && at < secondsAfter(kept.at, keptSeconds)) return kept;
  const people = { registered: await site.db.$count(users), ...(await countPeople(site, offeringId)) };
  if (people.registered >= largeSiteAccounts) keptCountsOf(site).set(offeringId ?? "", { people, at });
  return { people, at };
}

export async function readFunnel(site: Site, offeringId?: string): Promise<Funnel> {
  const { id, title, kind, createdAt } = offerings;
  const choices = await site.db.select({ id, title, kind }).from(offerings).orderBy(createdAt);
  const offering = choices.find(({ id }) => id === offeringId);
  if (offeringId && !offering) throw httpErrors.not_found();
  const { people, at } = await readCounts(site, offeringId);
  const steps = (offering ? stepsOf[offering.kind] : funnelSteps).map((step) => ({
    step,
    people: people[step],
  }));
  return { steps, countedAt: at.toISOString(), offerings: choices };
}
