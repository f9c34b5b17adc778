import { z } from "zod";
import { defineRoute } from "~/platform/http/route";
import { readRegions } from "./read-regions.server";
import { regionTree } from "./schemas";

export const regionRoutes = [
  defineRoute({
    method: "GET",
    path: "/regions",
    summary: "China's provinces, their cities, and each city's districts or streets",
    access: "anyone",
    constant: true,
    input: z.object({}),
    output: regionTree,
    handle: async () => (await readRegions()) as z.input<typeof regionTree>,
  }),
];
