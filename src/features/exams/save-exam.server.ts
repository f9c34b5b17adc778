import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { fromNewRow, inChunks } from "~/platform/db/queries";
import { digest } from "~/platform/secrets";
import type { Context } from "~/platform/site";
import type { AnswerKey, ExamRules, Question } from "./question";
import { exams, questionKeys, questions } from "./tables";

/** A question is known by its words; a repeat of the same words is told apart by its count. */
function fingerprints(bank: Question[]): string[] {
  const seen = new Map<string, number>();
  return bank.map(({ type, stem, options }) => {
    const words = digest(JSON.stringify([type, stem, options]));
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return `${words}.${seen.get(words)}`;
  });
}

/** Replaces the rules and the bank. Attempts, open or done, keep the wording and key version that they drew. */
export async function saveExam(
  { db }: Context,
  offeringId: string,
  rules: ExamRules,
  bank: Question[],
): Promise<void> {
  await db
    .insert(exams)
    .values({ offeringId, rules })
    .onConflictDoUpdate({ target: exams.offeringId, set: { rules } });

  const stored = await db
    .select({
      fingerprint: questions.fingerprint,
      id: questions.id,
      version: questionKeys.version,
      key: questionKeys.key,
    })
    .from(questions)
    .innerJoin(
      questionKeys,
      and(eq(questionKeys.questionId, questions.id), eq(questionKeys.version, questions.keyVersion)),
    )
    .where(eq(questions.offeringId, offeringId));
  const known = new Map(stored.map((row) => [row.fingerprint, row]));

  const newKeys: (typeof questionKeys.$inferInsert)[] = [];
  const rows = fingerprints(bank).map((fingerprint, position) => {
    const {
      type,
      stem,
      options,
      answer,
      points = 1,
      topic = null,
      explanation = null,
    } = bank[position] as Question;
    const key = { type, answer } as AnswerKey;
    const earlier = known.get(fingerprint);
    const id = earlier?.id ?? randomUUID();
    const keyChanged = !isDeepStrictEqual(earlier?.key, key);
    const keyVersion = (earlier?.version ?? 0) + Number(keyChanged);
    if (keyChanged) newKeys.push({ questionId: id, version: keyVersion, key });
    return {
      id,
      offeringId,
      fingerprint,
      type,
      stem,
      options,
      position,
      points,
      topic,
      explanation,
      keyVersion,
    };
  });

  await db.update(questions).set({ position: null }).where(eq(questions.offeringId, offeringId));
  const set = fromNewRow(questions, ["position", "points", "topic", "explanation", "keyVersion"]);
  for (const chunk of inChunks(rows)) {
    await db.insert(questions).values(chunk).onConflictDoUpdate({ target: questions.id, set });
  }
  for (const chunk of inChunks(newKeys)) await db.insert(questionKeys).values(chunk);
}
