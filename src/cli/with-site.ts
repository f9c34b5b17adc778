import { loadConfig } from "~/platform/config/config";
import { openSite, type Site } from "~/platform/site";

export async function withSite(work: (site: Site) => Promise<void>): Promise<void> {
  const site = await openSite(loadConfig());
  try {
    await work(site);
  } finally {
    await site.close();
  }
}
