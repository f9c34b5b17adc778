import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { groupCommit } from "~/platform/db/group-commit";
import { queryRows } from "~/platform/db/queries";
import { perSite, type Site } from "~/platform/site";
import { assertOwn, findAttempt, type AttemptKey } from "./attempts.server";
import { checkAnswer } from "./check-answer";
import { graceSeconds } from "./eligibility";
import { examErrors } from "./errors";
import type { AnswerValue } from "./paper";
import type { SaveReceipt } from "./schemas";
import type { Attempt } from "./tables";

export interface Save {
  attemptId: string;
  questionId: string;
  value: AnswerValue;
  seq: number;
}
type TimedSave = Save & { arrivedAt: Date };

const slotOf = ({ attemptId, questionId }: Save): string => `${attemptId}/${questionId}`;

/**
 * One statement, so one commit. `FOR SHARE` makes it wait for a hand-in under way and then see the attempt
 * closed; an answer is either stored before scoring reads it, or refused. Gives what each slot now holds.
 */
async function writeBatch({ db }: Site, saves: TimedSave[]): Promise<(Save | undefined)[]> {
  const stored = await queryRows<Save>(
    db,
    sql`
      with batch as (
        select * from jsonb_to_recordset(${JSON.stringify(saves)}::text::jsonb)
          as b("attemptId" uuid, "questionId" uuid, value jsonb, seq bigint, "arrivedAt" timestamptz)
      ), open as (
        select id, deadline from attempts
        where id = any(array(select "attemptId" from batch)) and finished_at is null
        order by id for share
      )
      insert into answers as stored (attempt_id, question_id, value, seq, saved_at)
      select distinct on ("attemptId", "questionId") "attemptId", "questionId", value, seq, "arrivedAt"
      from batch join open on open.id = "attemptId"
      where "arrivedAt" <= deadline + make_interval(secs => ${graceSeconds})
      order by "attemptId", "questionId", seq desc
      on conflict (attempt_id, question_id) do update set
        value = case when excluded.seq > stored.seq then excluded.value else stored.value end,
        saved_at = case when excluded.seq > stored.seq then excluded.saved_at else stored.saved_at end,
        seq = greatest(excluded.seq, stored.seq)
      returning attempt_id as "attemptId", question_id as "questionId", value, seq::float8 as seq`,
  );
  const bySlot = new Map(stored.map((row) => [slotOf(row), row]));
  return saves.map((save) => bySlot.get(slotOf(save)));
}

const writerOf = perSite((site) => groupCommit((saves: TimedSave[]) => writeBatch(site, saves)));

/** An attempt's owner and paper never change, so a save need not read them again. */
const papersOf = perSite(
  (site) =>
    new LRUCache<string, Pick<Attempt, "userId" | "offeringId" | "paper">>({
      maxSize: 250_000,
      sizeCalculation: ({ paper }) => paper.length + 1,
      ttl: 600_000,
      updateAgeOnGet: true,
      ignoreFetchAbort: true,
      fetchMethod: (attemptId) => findAttempt(site, attemptId),
    }),
);

/** Resolves only once the answer is durable. A repeat of the stored save counts as applied. */
export async function saveAnswer(site: Site, key: AttemptKey, save: Save): Promise<SaveReceipt> {
  const arrivedAt = site.now();
  const { paper } = assertOwn(await papersOf(site).fetch(key.attemptId), key);
  checkAnswer(paper, save.questionId, save.value);
  const stored = await writerOf(site)({ ...save, arrivedAt });
  if (!stored) throw examErrors.attempt_finished();
  const applied = stored.seq === save.seq && JSON.stringify(stored.value) === JSON.stringify(save.value);
  return { applied, seq: stored.seq };
}
