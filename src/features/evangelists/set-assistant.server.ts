import { checkOwnUploads, citeFiles } from "~/features/files/server";
import type { Settings } from "~/features/settings/client";
import { changeSettings, readSettings } from "~/features/settings/server";
import { changeContent } from "~/platform/content/content";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";

/** A new QR image must be the caller's own upload; one that another administrator set can be kept. */
export async function setAssistant(
  site: Site,
  actor: Viewer,
  assistant: Settings["assistant"],
): Promise<void> {
  const { qrImage } = assistant;
  const kept = qrImage === (await readSettings(site)).assistant.qrImage;
  const keys = qrImage && !kept ? await checkOwnUploads(site, actor.id, [qrImage], "cover") : [];
  await changeContent(site, async (tx) => {
    if (!kept) await citeFiles(tx, "settings:assistant", keys);
    await changeSettings(tx, actor, { assistant });
  });
}
