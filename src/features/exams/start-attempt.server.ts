import { randomInt } from "node:crypto";
import { learningErrors, lockEnrolment } from "~/features/learning/server";
import { recordEvent } from "~/platform/audit/record-event";
import { only } from "~/platform/db/queries";
import type { Viewer } from "~/platform/permissions";
import { randomToken } from "~/platform/secrets";
import { inTransaction, type Site } from "~/platform/site";
import { secondsAfter } from "~/platform/time";
import { listAttempts } from "./attempts.server";
import { drawPaper, type Chance } from "./draw-paper";
import { obstacleTo, retakeAt, type Candidate } from "./eligibility";
import { examErrors } from "./errors";
import type { ExamRules } from "./question";
import { readBank, type Exam } from "./read-exam.server";
import { readCandidate } from "./read-record.server";
import { attempts, type Attempt } from "./tables";

// The letter keeps an id from ever reading as a JSON number in a form.
const chance: Chance = { below: (limit) => randomInt(limit), newId: () => `o${randomToken(6)}` };

function assertMayStart(rules: ExamRules, candidate: Candidate, now: Date): void {
  const obstacle = obstacleTo(rules, candidate, now);
  if (obstacle === "not_signed_up") throw learningErrors.not_signed_up();
  if (obstacle === "cooling_down") throw examErrors.cooling_down(retakeAt(rules, candidate, now) as Date);
  if (obstacle) throw examErrors[obstacle]();
}

/** The open attempt, or else a new one. The enrolment's lock turns twenty presses of start into one attempt. */
export async function startAttempt(site: Site, exam: Exam, viewer: Viewer): Promise<Attempt> {
  const { offering, rules } = exam;
  const candidate = await readCandidate(site, exam, viewer);
  const bank = await readBank(site, offering.id);

  return inTransaction(site, async (tx) => {
    await lockEnrolment(tx, viewer.id, offering.id);
    const earlier = await listAttempts(tx, viewer.id, offering.id);
    const open = earlier.find(({ finishedAt }) => !finishedAt);
    if (open) return open;

    const startedAt = tx.now();
    assertMayStart(rules, { ...candidate, attempts: earlier }, startedAt);
    const attempt = only(
      await tx.db
        .insert(attempts)
        .values({
          userId: viewer.id,
          offeringId: offering.id,
          number: earlier.length + 1,
          paper: drawPaper(bank, rules.draw, chance),
          passScore: rules.passScore,
          startedAt,
          deadline: secondsAfter(startedAt, rules.durationSeconds),
        })
        .returning(),
    );
    await recordEvent(tx, { actorId: viewer.id, action: "attempt.start", subject: attempt.id });
    return attempt;
  });
}
