import { exportPack } from "~/features/packs/server";
import { say } from "../messages";
import { showProgress } from "../progress";
import { withSite } from "../with-site";

export async function exportCommand(slug: string, folder: string): Promise<void> {
  await withSite(async (site) => {
    const { chapters, files, questions } = await exportPack(site, slug, folder, showProgress());
    console.log(say.exported(folder, chapters, files, questions));
  });
}
