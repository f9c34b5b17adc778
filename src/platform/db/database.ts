import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Config } from "../config/config";
import type { Logger } from "../log";
import { packagePath } from "../package-root";

/** The whole database, or one transaction in it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  close: () => Promise<void>;
}

/** Opens the configured database and brings its tables up to date. */
export async function openDatabase(config: Config, log: Logger): Promise<Database> {
  const migrationsFolder = packagePath("migrations");
  if (config.DATABASE_URL) {
    const { openPostgres } = await import("./postgres");
    return openPostgres(config.DATABASE_URL, migrationsFolder, log);
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(config.DATA_DIR, migrationsFolder);
}
