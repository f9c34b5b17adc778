import type { ServerBuild } from "react-router";
import { loadConfig, type Config } from "~/platform/config/config";
import { startSite, type RunningSite } from "./start-site";

/** What `npm run dev` loads through Vite. */
export async function develop(build: () => Promise<ServerBuild>): Promise<RunningSite & { config: Config }> {
  const config = loadConfig();
  const running = await startSite(config, { pages: { build, mode: "development" } });
  if (running.administratorLink) console.error(running.administratorLink);
  return { ...running, config };
}
