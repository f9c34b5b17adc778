import { recordEvent } from "~/platform/audit/record-event";
import { changeContent } from "~/platform/content/content";
import { fromNewRow } from "~/platform/db/queries";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";
import type { Settings } from "./schemas";
import { siteSettings } from "./tables";

export async function changeSettings(site: Site, actor: Viewer, changes: Partial<Settings>): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({ name, value }));
  if (rows.length === 0) return;
  await changeContent(site, async (tx) => {
    await tx.db
      .insert(siteSettings)
      .values(rows)
      .onConflictDoUpdate({ target: siteSettings.name, set: fromNewRow(siteSettings, ["value"]) });
    await recordEvent(tx, { actorId: actor.id, action: "settings.change", subject: "site", detail: changes });
  });
}
