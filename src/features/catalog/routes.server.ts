import { z } from "zod";
import { defineRoute } from "~/platform/http/route";
import { listOfferings } from "./list-offerings.server";
import { listItem, listQuery, tagCount, type ListItem } from "./schemas";
import { toPieces } from "./search/marked-text";

function withPieces({ highlights, ...card }: ListItem): z.infer<typeof listItem> {
  if (!highlights) return card;
  const { title, summary, tags, chapters } = highlights;
  return {
    ...card,
    highlights: {
      title: toPieces(title),
      summary: toPieces(summary),
      tags: tags.map(toPieces),
      chapters: chapters.map((chapter) => ({ ...chapter, title: toPieces(chapter.title) })),
    },
  };
}

export const catalogRoutes = [
  defineRoute({
    method: "GET",
    path: "/course/list",
    summary: "A page of 12 courses; with a search, of offerings of every kind",
    access: "anyone",
    input: listQuery,
    output: z.object({ total: z.number(), page: z.number(), items: z.array(listItem) }),
    async handle({ site, input }) {
      const { total, page, items } = await listOfferings(site, input);
      return { total, page, items: items.map(withPieces) };
    },
  }),
  defineRoute({
    method: "GET",
    path: "/course/courseMap",
    summary: "The courses' tags; an id is what the list's tag filter takes",
    access: "anyone",
    input: z.object({}),
    output: z.array(tagCount),
    handle: async ({ site }) => (await listOfferings(site, {})).facets.tags,
  }),
];
