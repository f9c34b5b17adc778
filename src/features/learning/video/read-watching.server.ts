import { and, eq } from "drizzle-orm";
import { isPlayedHere, type PlayedVideo } from "~/features/catalog/client";
import type { Chapter } from "~/features/catalog/server";
import type { Context } from "~/platform/site";
import { learningErrors } from "../errors";
import { studyRecords, videoWatches, type VideoWatch } from "../tables";
import { percentWatched } from "./credit-watching";
import type { Watching } from "./schemas";
import { studiedPercent } from "./watch-rules";

export function playedVideoOf({ video }: Chapter): PlayedVideo {
  if (!isPlayedHere(video)) throw learningErrors.video_not_found();
  return video;
}

/** Tells a replaced video from the one that was watched. A stream's query is left out: it holds tokens, which change. */
export function sourceOf(video: PlayedVideo): string {
  return video.kind === "file" ? video.key : video.url.replace(/[?#].*/, "");
}

export async function findWatch(
  { db }: Context,
  chapter: Chapter,
  userId: string,
): Promise<VideoWatch | undefined> {
  const [watch] = await db
    .select()
    .from(videoWatches)
    .where(and(eq(videoWatches.userId, userId), eq(videoWatches.chapterId, chapter.id)));
  return watch?.source === sourceOf(playedVideoOf(chapter)) ? watch : undefined;
}

/** A browser can only lengthen a stream, and has no say in a file's length. */
export function lengthOf(video: PlayedVideo, reported = 0): number {
  return video.kind === "file" ? video.seconds : Math.max(video.seconds ?? 0, reported);
}

export function toWatching(video: PlayedVideo, watch: VideoWatch | undefined): Watching {
  const length = lengthOf(video, watch?.reportedLength);
  const { spans = [], position = 0 } = watch ?? {};
  return { percent: percentWatched(spans, length), position, length, spans };
}

export async function readWatching(ctx: Context, chapter: Chapter, userId: string): Promise<Watching> {
  return toWatching(playedVideoOf(chapter), await findWatch(ctx, chapter, userId));
}

/** A chapter that was studied before it got this video stays studied. */
export async function assertWatched(ctx: Context, chapter: Chapter, userId: string): Promise<void> {
  if (!isPlayedHere(chapter.video)) return;
  const record = and(eq(studyRecords.userId, userId), eq(studyRecords.chapterId, chapter.id));
  if ((await ctx.db.$count(studyRecords, record)) > 0) return;
  const { percent } = await readWatching(ctx, chapter, userId);
  if (percent < studiedPercent) throw learningErrors.video_not_watched(studiedPercent);
}
