import { recordEvent } from "~/platform/audit/record-event";
import { fromNewRow } from "~/platform/db/queries";
import type { Viewer } from "~/platform/permissions";
import type { Context } from "~/platform/site";
import type { Settings } from "./schemas";
import { siteSettings } from "./tables";

/** Call it inside `changeContent`. */
export async function changeSettings(tx: Context, actor: Viewer, changes: Partial<Settings>): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({ name, value }));
  if (rows.length === 0) return;
  await tx.db
    .insert(siteSettings)
    .values(rows)
    .onConflictDoUpdate({ target: siteSettings.name, set: fromNewRow(siteSettings, ["value"]) });
  await recordEvent(tx, { actorId: actor.id, action: "settings.change", subject: "site", detail: changes });
}
