import { z } from "zod";
import { hourBands, levels, offeringKinds, offeringStates, sorts } from "./offering";
import type { Highlights } from "./search/marked-text";

export const offeringId = z.string().max(200).describe("An offering's id or slug");

export const offeringCard = z.object({
  id: z.string(),
  slug: z.string(),
  kind: z.enum(offeringKinds),
  title: z.string(),
  summary: z.string(),
  tags: z.array(z.string()),
  level: z.enum(levels).nullable(),
  hours: z.number(),
  price: z.number().describe("In fen"),
  chapterCount: z.number(),
  url: z.string(),
  cover: z.string().nullable().describe("An uploaded cover's address"),
  state: z.enum(offeringStates),
});
export type OfferingCard = z.infer<typeof offeringCard>;

const marked = z.array(z.object({ text: z.string(), match: z.boolean() }));

export const listItem = offeringCard.extend({
  highlights: z
    .object({
      title: marked,
      summary: marked,
      tags: z.array(marked),
      chapters: z.array(z.object({ url: z.string(), title: marked })),
    })
    .optional()
    .describe("With a search: the text in pieces, the matching ones marked"),
});
export type ListItem = OfferingCard & { highlights?: Highlights };

const commaList = (values: readonly string[]): z.ZodString => {
  const one = `(${values.join("|")})`;
  return z.string().regex(new RegExp(`^${one}(,${one}){0,9}$`));
};

export const listQuery = z.object({
  search: z.string().trim().max(200).optional(),
  tag: z.string().max(100).optional(),
  level: commaList(levels).optional().describe("One or more, with commas"),
  hours: commaList(hourBands).optional().describe("short: up to 5; medium: up to 10; long: more"),
  sort: z.enum(sorts).optional(),
  page: z.int().min(1).max(100_000).optional(),
});
export type ListQuery = z.infer<typeof listQuery>;

export const tagCount = z.object({ id: z.string(), name: z.string(), count: z.number() });
export type TagCount = z.infer<typeof tagCount>;
