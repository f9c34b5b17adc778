import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables";
import { chapters, offerings } from "~/features/catalog/tables";
import { instant } from "~/platform/db/columns";

export const enrolments = pgTable(
  "enrolments",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    offeringId: uuid()
      .notNull()
      .references(() => offerings.id),
    source: text().$type<"signup">().notNull(),
    createdAt: instant().notNull(),
    lastChapterId: uuid().references(() => chapters.id, { onDelete: "set null" }),
    lastSeenAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.offeringId] }),
    index("enrolments_offering").on(table.offeringId),
  ],
);
export type Enrolment = typeof enrolments.$inferSelect;

export const studyRecords = pgTable(
  "study_records",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    chapterId: uuid()
      .notNull()
      .references(() => chapters.id, { onDelete: "cascade" }),
    studiedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.chapterId] })],
);
