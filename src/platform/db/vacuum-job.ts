import { sql } from "drizzle-orm";
import { defineJob } from "../jobs/job";

/** PGlite has no autovacuum and no checkpointer. */
export const vacuumJob = defineJob({
  kind: "database.vacuum",
  everySeconds: 600,
  async run({ db, config }) {
    if (config.DATABASE_URL) return;
    await db.execute(sql`vacuum (analyze)`);
    await db.execute(sql`checkpoint`);
  },
});
