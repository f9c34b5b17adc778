import type { Chapter, Offering } from "~/features/catalog/server";
import type { Viewer } from "~/platform/permissions";
import type { Context, Site } from "~/platform/site";
import { learningErrors } from "./errors";
import { isFreeCourse, lockOn } from "./progress";
import { readStanding, toStanding } from "./read-standing.server";
import { rememberPlace } from "./remember-place.server";
import type { Standing } from "./schemas";
import { signUp } from "./sign-up.server";
import { studyRecords } from "./tables";
import { assertWatched } from "./video/read-watching.server";

/** A free course needs no sign-up: opening one of its chapters joins it. */
async function joinIfFree(site: Site, offering: Offering, viewer: Viewer): Promise<Standing> {
  const standing = await readStanding(site, offering, viewer);
  if (standing.signedUp || !isFreeCourse(offering)) return standing;
  await signUp(site, offering, viewer);
  return readStanding(site, offering, viewer);
}

export async function visitChapter(
  site: Site,
  offering: Offering,
  chapter: Chapter,
  viewer: Viewer,
): Promise<Standing> {
  if (lockOn(offering, chapter, true, site.now())) return joinIfFree(site, offering, viewer);
  let enrolled = await rememberPlace(site, chapter, viewer);
  if (!enrolled) {
    const standing = await joinIfFree(site, offering, viewer);
    enrolled = standing.signedUp ? await rememberPlace(site, chapter, viewer) : undefined;
    if (!enrolled) return standing;
  }
  return toStanding(site, offering, viewer, enrolled);
}

export async function assertMayStudy(
  site: Site,
  offering: Offering,
  chapter: Chapter,
  viewer: Viewer,
): Promise<void> {
  if (!(await joinIfFree(site, offering, viewer)).signedUp) throw learningErrors.not_signed_up();
  if (lockOn(offering, chapter, true, site.now())) throw learningErrors.chapter_not_open();
}

export async function recordStudy({ db, now }: Context, chapter: Chapter, viewer: Viewer): Promise<void> {
  await db
    .insert(studyRecords)
    .values({ userId: viewer.id, chapterId: chapter.id, studiedAt: now() })
    .onConflictDoNothing();
}

export async function studyChapter(
  site: Site,
  offering: Offering,
  chapter: Chapter,
  viewer: Viewer,
): Promise<Standing> {
  await assertMayStudy(site, offering, chapter, viewer);
  await assertWatched(site, chapter, viewer.id);
  await recordStudy(site, chapter, viewer);
  await rememberPlace(site, chapter, viewer);
  return readStanding(site, offering, viewer);
}
