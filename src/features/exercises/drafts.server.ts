import { and, eq, type SQL } from "drizzle-orm";
import { readChapterHtml, type Chapter } from "~/features/catalog/server";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";
import { exerciseErrors } from "./errors";
import { hasExercise } from "./exercise";
import { exerciseDrafts } from "./tables";

const { userId, chapterId, exerciseId } = exerciseDrafts;

function draftOf(viewer: Viewer, chapter: Chapter, id: string): SQL | undefined {
  return and(eq(userId, viewer.id), eq(chapterId, chapter.id), eq(exerciseId, id));
}

export async function readDraft(
  site: Site,
  viewer: Viewer,
  chapter: Chapter,
  id: string,
): Promise<string | null> {
  const [draft] = await site.db
    .select()
    .from(exerciseDrafts)
    .where(draftOf(viewer, chapter, id));
  return draft?.code ?? null;
}

/** Null removes the draft, so that the learner sees the starting code even after its author changes it. */
export async function saveDraft(
  site: Site,
  viewer: Viewer,
  chapter: Chapter,
  id: string,
  code: string | null,
): Promise<void> {
  // This also bounds what one account can store.
  if (!hasExercise(await readChapterHtml(site, chapter), id)) throw exerciseErrors.exercise_not_found();
  if (code === null) {
    await site.db.delete(exerciseDrafts).where(draftOf(viewer, chapter, id));
    return;
  }
  const saved = { code, savedAt: site.now() };
  await site.db
    .insert(exerciseDrafts)
    .values({ userId: viewer.id, chapterId: chapter.id, exerciseId: id, ...saved })
    .onConflictDoUpdate({ target: [userId, chapterId, exerciseId], set: saved });
}
