import { z } from "zod";
import { changeContent } from "~/platform/content/content";
import { defineRoute } from "~/platform/http/route";
import { changeSettings } from "./change-settings.server";
import { readSettings } from "./read-settings.server";
import { link, settings } from "./schemas";

export const settingsRoutes = [
  defineRoute({
    method: "GET",
    path: "/college/friendly",
    summary: "The friendly links of the footer",
    access: "anyone",
    input: z.object({}),
    output: z.array(link),
    handle: async ({ site }) => (await readSettings(site)).friendlyLinks,
  }),
  defineRoute({
    method: "GET",
    path: "/courseactive/back",
    summary: "The running campaign, or null",
    access: "anyone",
    input: z.object({}),
    output: link.nullable(),
    handle: async ({ site }) => (await readSettings(site)).campaign,
  }),
  defineRoute({
    method: "GET",
    path: "/admin/settings",
    summary: "The site's settings",
    access: "settings.manage",
    input: z.object({}),
    output: settings,
    handle: ({ site }) => readSettings(site),
  }),
  defineRoute({
    method: "POST",
    path: "/admin/settings",
    summary: "Change the settings that are given, and keep the rest",
    access: "settings.manage",
    // The assistant cites an upload, so it has a call of its own.
    input: settings.omit({ assistant: true }).partial(),
    output: settings,
    async handle({ site, viewer, input }) {
      await changeContent(site, (tx) => changeSettings(tx, viewer, input));
      return readSettings(site);
    },
  }),
];
