import { ilike, or, sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "./database";

/** The row of a statement that always returns one. */
export function only<T>(rows: T[]): T {
  const [row] = rows;
  if (row === undefined) throw new Error("The statement returned no row.");
  return row;
}

/** Runs hand-written SQL. The two drivers agree on `rows`, but not on the type of a bigint: cast those. */
export async function queryRows<T>(db: Db, statement: SQL): Promise<T[]> {
  return ((await db.execute(statement)) as { rows: T[] }).rows;
}

/** Waits until no other transaction holds this name, for work that has no row to lock yet. */
export async function lockName(db: Db, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

/** The `set` of an upsert that takes these columns from the new row. */
export function fromNewRow<Key extends string>(
  table: Record<NoInfer<Key>, PgColumn>,
  keys: Key[],
): Record<Key, SQL> {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const entries = keys.map((key) => [key, sql`excluded.${sql.identifier(snakeCase(table[key].name))}`]);
  return Object.fromEntries(entries) as Record<Key, SQL>;
}

/** Splits rows to insert, as a statement takes a limited number of parameters. */
export function inChunks<T>(rows: T[], size = 500): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Whether any of the columns holds the text, in any case; `%` and `_` in it are only themselves. */
export function containsText(columns: PgColumn[], text: string): SQL | undefined {
  const pattern = `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  return or(...columns.map((column) => ilike(column, pattern)));
}
