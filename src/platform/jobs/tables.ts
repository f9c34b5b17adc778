import { sql } from "drizzle-orm";
import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { id, instant, json } from "../db/columns";

export const jobs = pgTable(
  "jobs",
  {
    id: id(),
    kind: text().notNull(),
    payload: json<unknown>().notNull().default({}),
    // A recurring job has one row, named by its kind.
    uniqueName: text().unique(),
    // Claiming a job moves this to the end of its lease, so a dead worker's job comes due again by itself.
    runAt: instant().notNull(),
    tries: integer().notNull().default(0),
    lastError: text(),
    failedAt: instant(),
  },
  (table) => [
    index("jobs_due")
      .on(table.runAt)
      .where(sql`${table.failedAt} is null`),
  ],
);
