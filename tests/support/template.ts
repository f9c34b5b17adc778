import { rmSync } from "node:fs";
import { freePort, scratchFolder } from "./environment";
import { startServer } from "./process";

/** Creating an embedded database takes seconds, so an empty one is made here and copied for each site. */
export default async function makeTemplate() {
  process.env.TEST_SCRATCH = scratchFolder();
  const DATA_DIR = scratchFolder();
  const server = await startServer({ DATA_DIR, PORT: String(await freePort()), STARTER_CONTENT: "off" });
  await server.stop();
  process.env.TEST_TEMPLATE = DATA_DIR;
  return () => rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
}
