import { pgTable, text } from "drizzle-orm/pg-core";
import { json } from "~/platform/db/columns";

/** Only what the operator has changed; `schemas.ts` holds the defaults. */
export const siteSettings = pgTable("site_settings", {
  name: text().primaryKey(),
  value: json<unknown>(),
});
