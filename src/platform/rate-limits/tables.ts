import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../db/columns";

export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
