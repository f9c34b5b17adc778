import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { freshEnvironment, scratchFolder } from "./environment";
import { startServer } from "./process";

async function migrated(embedded) {
  const site = await freshEnvironment({}, { embedded, onDisk: true });
  await (await startServer(site.env)).stop();
  return site;
}

/** An embedded one takes the longest, so it is kept for later runs until a migration or a package changes. */
async function keptFolder() {
  const inputs = readdirSync("migrations").filter((name) => name.endsWith(".sql"));
  const hash = createHash("sha256").update(readFileSync("package-lock.json"));
  for (const name of inputs) hash.update(readFileSync(`migrations/${name}`));
  const folder = resolve("node_modules/.cache/test-sites", hash.digest("hex"));
  if (existsSync(folder)) return folder;
  const { env } = await migrated(true);
  rmSync(dirname(folder), { recursive: true, force: true });
  cpSync(env.DATA_DIR, `${folder}.new`, { recursive: true });
  renameSync(`${folder}.new`, folder);
  return folder;
}

/** Creating and migrating a database takes seconds, so an empty one is made here and copied for each site. */
export default async function makeTemplate() {
  process.env.TEST_SCRATCH = scratchFolder();
  const [folder, database] = await Promise.all([
    keptFolder(),
    process.env.TEST_DATABASE_URL && migrated(false),
  ]);
  process.env.TEST_TEMPLATE = folder;
  if (database) process.env.TEST_TEMPLATE_DATABASE = new URL(database.env.DATABASE_URL).pathname.slice(1);
  return async () => {
    if (database) await database.discard();
    rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
  };
}
