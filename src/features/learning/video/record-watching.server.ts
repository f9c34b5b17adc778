import type { Chapter, Offering } from "~/features/catalog/server";
import type { Viewer } from "~/platform/permissions";
import { inTransaction, type Site } from "~/platform/site";
import { lockEnrolment } from "../sign-up.server";
import { assertMayStudy, recordStudy } from "../study-chapter.server";
import { videoWatches } from "../tables";
import { creditWatching } from "./credit-watching";
import { findWatch, lengthOf, playedVideoOf, sourceOf, toWatching } from "./read-watching.server";
import type { Watching, WatchReport } from "./schemas";
import { studiedPercent } from "./watch-rules";

export async function recordWatching(
  site: Site,
  offering: Offering,
  chapter: Chapter,
  viewer: Viewer,
  report: WatchReport,
): Promise<Watching> {
  await assertMayStudy(site, offering, chapter, viewer);
  const video = playedVideoOf(chapter);
  return inTransaction(site, async (tx) => {
    // Two devices that report at once would otherwise both spend the same allowance.
    await lockEnrolment(tx, viewer.id, offering.id);
    const now = tx.now();
    const before = await findWatch(tx, chapter, viewer.id);
    const reportedLength = Math.max(before?.reportedLength ?? 0, report.length ?? 0);
    const length = lengthOf(video, reportedLength);
    const watch = {
      ...creditWatching(before ?? { spans: [], allowance: 0, reportedAt: now }, report.played, length, now),
      userId: viewer.id,
      chapterId: chapter.id,
      source: sourceOf(video),
      position: Math.min(report.position, length),
      reportedLength,
    };
    await tx.db
      .insert(videoWatches)
      .values(watch)
      .onConflictDoUpdate({ target: [videoWatches.userId, videoWatches.chapterId], set: watch });
    const watching = toWatching(video, watch);
    if (watching.percent >= studiedPercent) await recordStudy(tx, chapter, viewer);
    return watching;
  });
}
