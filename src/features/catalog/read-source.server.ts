import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "~/platform/site";
import type { ChapterDraft, OfferingDraft } from "./offering";
import { chapters, offerings } from "./tables";

export interface OfferingSource {
  offering: OfferingDraft & { id: string };
  chapters: Pick<ChapterDraft, "sourcePath" | "source" | "media">[];
}

/** An offering as its author wrote it, even a draft. */
export async function readOfferingSource({ db }: Context, slug: string): Promise<OfferingSource | undefined> {
  // The lock holds off an import until the caller's transaction has read the rest.
  const [offering] = await db.select().from(offerings).where(eq(offerings.slug, slug)).for("share");
  if (!offering) return undefined;
  const rows = await db
    .select({ sourcePath: chapters.sourcePath, source: chapters.source, media: chapters.media })
    .from(chapters)
    .where(and(eq(chapters.offeringId, offering.id), isNotNull(chapters.position)))
    .orderBy(chapters.position);
  return { offering, chapters: rows };
}
