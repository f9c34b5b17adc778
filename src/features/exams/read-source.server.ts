import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "~/platform/site";
import type { ExamRules, Question } from "./question";
import { exams, questionKeys, questions } from "./tables";

/** The rules and the whole bank with its keys, as `saveExam` takes them. Never for a learner's eyes. */
export async function readExamSource(
  { db }: Context,
  offeringId: string,
): Promise<{ rules: ExamRules; questions: Question[] } | undefined> {
  const [exam] = await db.select().from(exams).where(eq(exams.offeringId, offeringId));
  if (!exam) return undefined;
  const rows = await db
    .select({ question: questions, key: questionKeys.key })
    .from(questions)
    .innerJoin(
      questionKeys,
      and(eq(questionKeys.questionId, questions.id), eq(questionKeys.version, questions.keyVersion)),
    )
    .where(and(eq(questions.offeringId, offeringId), isNotNull(questions.position)))
    .orderBy(questions.position);
  return {
    rules: exam.rules,
    questions: rows.map(({ question: { stem, options, points, explanation, topic }, key }) => ({
      ...key,
      stem,
      options,
      points,
      explanation: explanation ?? undefined,
      topic: topic ?? undefined,
    })),
  };
}
