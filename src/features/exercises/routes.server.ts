import { z } from "zod";
import { findChapter, findOffering, offeringId } from "~/features/catalog/server";
import { defineRoute } from "~/platform/http/route";
import { readDraft, saveDraft } from "./drafts.server";
import { exerciseLimits } from "./limits";

const path = "/course/{id}/exercise-draft";

const ofExercise = z.object({
  id: offeringId,
  chapterId: z.string().max(200).describe("A chapter's id or key"),
  exerciseId: z
    .string()
    .max(exerciseLimits.idLength)
    .regex(/^[\w-]+$/),
});
const code = z.string().max(exerciseLimits.codeLength).nullable().describe("Null when there is no draft");

export const exerciseRoutes = [
  defineRoute({
    method: "GET",
    path,
    summary: "The caller's draft of an exercise",
    access: "user",
    input: ofExercise,
    output: z.object({ code }),
    async handle({ site, viewer, input }) {
      const chapter = findChapter(await findOffering(site, input.id), input.chapterId);
      return { code: await readDraft(site, viewer, chapter, input.exerciseId) };
    },
  }),
  defineRoute({
    method: "POST",
    path,
    summary: "Save or remove the caller's draft of an exercise",
    access: "user",
    input: ofExercise.extend({ code }),
    output: z.null(),
    async handle({ site, viewer, input }) {
      const chapter = findChapter(await findOffering(site, input.id), input.chapterId);
      await saveDraft(site, viewer, chapter, input.exerciseId, input.code);
      return null;
    },
  }),
];
