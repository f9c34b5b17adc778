import { z } from "zod";
import { unprintableCharacters } from "~/features/certificates/server";
import { explain } from "~/platform/http/validate";
import { settingsMessages } from "./messages";

const externalUrl = z.url({ protocol: /^https?$/, hostname: /^[\w.-]+$/, normalize: true }).max(2000);

export const link = z.object({
  name: z.string().trim().min(1).max(50),
  url: z
    .string()
    .max(2000)
    .refine(
      (url) => /^(https?:\/\/\S+|\/(?![/\\])\S*)$/i.test(url),
      explain(settingsMessages, (say) => say.badLink),
    ),
});

const printable = z
  .string()
  .trim()
  .min(1)
  .max(40)
  .refine(
    (text) => unprintableCharacters(text).length === 0,
    explain(settingsMessages, (say) => say.unprintable),
  );

const days = z.array(z.iso.date()).max(1000);

export const settings = z.strictObject({
  siteName: printable.nullable().describe("Null gives AI 学院, or AI College in English"),
  certificateIssuer: printable.nullable().describe("Null gives the site's name and 认证中心"),
  servicesUrl: externalUrl.nullable().describe("Where 技术服务 leads"),
  tutorialsUrl: externalUrl.nullable().describe("Where 学习教程 leads"),
  friendlyLinks: z.array(link).max(50),
  campaign: link.nullable().describe("The way back that course pages show"),
  analyticsCollector: externalUrl.nullable().describe("Receives page views; null sends nothing"),
  calendar: z
    .object({ holidays: days, workdays: days })
    .describe("Days off and make-up days, over the built-in calendar"),
  assistant: z.object({ contact: z.string().trim().max(200), qrImage: z.string().max(2000).nullable() }),
});

export type Settings = z.infer<typeof settings>;
export type SiteLink = z.infer<typeof link>;

export const defaultSettings: Settings = {
  siteName: null,
  certificateIssuer: null,
  servicesUrl: null,
  tutorialsUrl: null,
  friendlyLinks: [],
  campaign: null,
  analyticsCollector: null,
  calendar: { holidays: [], workdays: [] },
  assistant: { contact: "", qrImage: null },
};
