import { boolean, integer, pgTable } from "drizzle-orm/pg-core";

/** One row, counted up by every change to what visitors see. */
export const contentVersion = pgTable("content_version", {
  single: boolean().primaryKey().default(true),
  version: integer().notNull(),
});
