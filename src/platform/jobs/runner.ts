import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray, isNull, lte, sql } from "drizzle-orm";
import { rootCause } from "../log";
import type { Site } from "../site";
import { hour, minute, secondsAfter } from "../time";
import type { Job } from "./job";
import { jobs } from "./tables";

type JobRow = typeof jobs.$inferSelect;

const batchSize = 8;
const idleMs = 250;
const leaseSeconds = 2 * minute;
/** With the delays below, about two days. */
const maxTries = 60;

function retryDelaySeconds(tries: number): number {
  return Math.min(2 ** tries, hour);
}

/** The lease commits before the work begins: a transaction held open would freeze the embedded database. */
function claim({ db, now }: Site, kinds: string[]): Promise<JobRow[]> {
  const due = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(isNull(jobs.failedAt), lte(jobs.runAt, now()), inArray(jobs.kind, kinds)))
    .orderBy(jobs.runAt)
    .limit(batchSize)
    .for("update", { skipLocked: true });
  return db
    .update(jobs)
    .set({ runAt: secondsAfter(now(), leaseSeconds), tries: sql`${jobs.tries} + 1` })
    .where(sql`${jobs.id} = any(array(${due}))`)
    .returning();
}

async function perform(site: Site, job: Job, row: JobRow): Promise<void> {
  let lastError: string | null = null;
  try {
    await job.run(site, row.payload as never);
  } catch (err) {
    lastError = rootCause(err).message;
    site.log.warn({ err, job: row.kind, tries: row.tries }, "job failed");
  }

  const thisJob = eq(jobs.id, row.id);
  const now = site.now();
  if (job.everySeconds) {
    const runAt = secondsAfter(now, job.everySeconds);
    await site.db.update(jobs).set({ runAt, lastError, tries: 0 }).where(thisJob);
  } else if (lastError === null) {
    await site.db.delete(jobs).where(thisJob);
  } else {
    const runAt = secondsAfter(now, retryDelaySeconds(row.tries));
    const failedAt = row.tries >= maxTries ? now : null;
    await site.db.update(jobs).set({ runAt, lastError, failedAt }).where(thisJob);
  }
}

/** Runs due jobs until the returned function is called, which waits for those under way. */
export async function startJobs(site: Site, known: Job[]): Promise<() => Promise<void>> {
  const byKind = new Map(known.map((job) => [job.kind, job]));
  for (const { kind, everySeconds } of known) {
    if (!everySeconds) continue;
    const runAt = secondsAfter(site.now(), everySeconds);
    await site.db.insert(jobs).values({ kind, uniqueName: kind, runAt }).onConflictDoNothing();
  }

  let running = true;
  async function work(): Promise<void> {
    while (running) {
      try {
        const rows = await claim(site, [...byKind.keys()]);
        await Promise.all(rows.map((row) => perform(site, byKind.get(row.kind) as Job, row)));
        await sleep(rows.length === batchSize ? 0 : idleMs);
      } catch (err) {
        site.log.error({ err }, "jobs could not be claimed");
        await sleep(8 * idleMs);
      }
    }
  }

  const working = work();
  return () => {
    running = false;
    return working;
  };
}
