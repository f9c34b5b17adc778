import { chapterUrl, offeringUrl } from "~/features/catalog/client";
import { readCatalog } from "~/features/catalog/server";
import type { Site } from "~/platform/site";
import { lockOn } from "./progress";

interface Page {
  title: string;
  url: string;
}

/** Every published offering, with those of its chapters that anyone can read now. */
export async function listOpenChapters(site: Site): Promise<(Page & { chapters: Page[] })[]> {
  const now = site.now();
  return (await readCatalog(site)).offerings.map((offering) => ({
    title: offering.title,
    url: offeringUrl(offering),
    chapters: offering.chapters
      .filter((chapter) => lockOn(offering, chapter, false, now) === null)
      .map(({ key, title }) => ({ title, url: chapterUrl(offering.slug, key) })),
  }));
}
