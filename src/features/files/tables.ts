import { bigint, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "~/platform/db/columns";

export const files = pgTable("files", {
  key: text().primaryKey(),
  // Decides who may read it.
  purpose: text().$type<"lesson">().notNull(),
  filename: text().notNull(),
  contentType: text().notNull(),
  size: bigint({ mode: "number" }).notNull(),
  createdAt: instant().notNull(),
});
export type StoredFile = typeof files.$inferSelect;
