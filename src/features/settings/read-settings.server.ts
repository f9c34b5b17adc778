import { untilContentChanges } from "~/platform/content/content";
import { localise, type Localised } from "~/platform/i18n/messages";
import type { Site } from "~/platform/site";
import { settingsMessages } from "./messages";
import { defaultSettings, type Settings } from "./schemas";
import { siteSettings } from "./tables";

export const readSettings = untilContentChanges(async ({ db }): Promise<Settings> => {
  const rows = await db.select().from(siteSettings);
  const stored = rows.filter(({ name }) => name in defaultSettings).map(({ name, value }) => [name, value]);
  return { ...defaultSettings, ...(Object.fromEntries(stored) as Partial<Settings>) };
});

export async function readSiteNames(site: Site): Promise<Localised> {
  const { siteName } = await readSettings(site);
  return localise(settingsMessages, (say) => siteName ?? say.siteName);
}

/** The names that a certificate prints. */
export async function readIssuer(site: Site): Promise<{ siteName: string; issuer: string }> {
  const siteName = (await readSiteNames(site)).zh;
  const { certificateIssuer } = await readSettings(site);
  return { siteName, issuer: certificateIssuer ?? settingsMessages.zh.issuer(siteName) };
}
