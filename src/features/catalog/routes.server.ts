import { z } from "zod";
import { defineRoute } from "~/platform/http/route";
import { listOfferings } from "./list-offerings.server";
import { listItem, listQuery, tagCount } from "./schemas";

export const catalogRoutes = [
  defineRoute({
    method: "GET",
    path: "/course/list",
    summary: "A page of 12 courses; with a search, of offerings of every kind",
    access: "anyone",
    input: listQuery,
    output: z.object({ total: z.number(), page: z.number(), items: z.array(listItem) }),
    handle: ({ site, input }) => listOfferings(site, input),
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
