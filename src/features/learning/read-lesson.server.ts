import type { OfferingCard } from "~/features/catalog/client";
import { findChapter, findOffering, readCatalog, readChapterHtml, toCard } from "~/features/catalog/server";
import type { Chapter, Offering } from "~/features/catalog/server";
import type { FileReader } from "~/features/files/server";
import type { Visit } from "~/platform/http/visit";
import { lockOn } from "./progress";
import { readStanding } from "./read-standing.server";
import type { ChapterItem } from "./schemas";
import { hasSubtitles, toLessonVideo, type LessonVideo } from "./video/lesson-video.server";

export interface Lesson {
  offering: OfferingCard;
  chapters: ChapterItem[];
  chapterId: string;
  /** Null when the chapter is locked for this reader. */
  html: string | null;
  video: LessonVideo | null;
}

function isOpenToAll({ site }: Visit, offering: Offering, chapter: Chapter): boolean {
  return lockOn(offering, chapter, false, site.now()) === null;
}

/** Does not ask who the reader is when the chapter is open to all, so that page can be cached. */
export async function readLesson(visit: Visit, slug: string, chapterKey: string): Promise<Lesson> {
  const { site } = visit;
  const offering = await findOffering(site, slug);
  const chapter = findChapter(offering, chapterKey);
  const viewer = isOpenToAll(visit, offering, chapter) ? null : await visit.viewer();
  const { chapters } = await readStanding(site, offering, viewer);
  const readable = chapters.some(({ id, locked }) => id === chapter.id && !locked);
  return {
    offering: toCard(offering),
    chapters,
    chapterId: chapter.id,
    html: readable ? await readChapterHtml(site, chapter) : null,
    video: readable ? toLessonVideo(chapter) : null,
  };
}

/** A lesson's picture, video or subtitles can be read by whoever can read a chapter that shows it. */
export const readLessonMedia: FileReader = async (visit, { key }) => {
  const [, slug = ""] = key.split("/");
  const offering = (await readCatalog(visit.site)).byIdOrSlug.get(slug);
  if (!offering) return "denied";
  const showing = offering.chapters.filter(
    (chapter) => Object.values(chapter.media).includes(key) || hasSubtitles(chapter, key),
  );
  if (showing.some((chapter) => isOpenToAll(visit, offering, chapter))) return "public";
  const { chapters } = await readStanding(visit.site, offering, await visit.viewer());
  const readable = chapters.some(({ id, locked }) => !locked && showing.some((chapter) => chapter.id === id));
  return readable ? "private" : "denied";
};
