import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { rootCause, type Logger } from "../log";
import type { Database } from "./database";
import { databaseErrors } from "./errors";

export async function openPostgres(url: string, migrationsFolder: string, log: Logger): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, max: 10, connectionTimeoutMillis: 10_000 });
  // Without listeners, a connection that the server drops would end the process.
  pool.on("error", (err) => log.warn({ err }, "database connection lost"));
  pool.on("connect", (client) => client.on("error", () => {}));

  const client = await pool.connect().catch((error: unknown) => {
    throw databaseErrors.database_unreachable(rootCause(error).message);
  });
  try {
    // Processes that start together migrate one after another; closing the connection frees the lock.
    await client.query("select pg_advisory_lock(hashtext('aicollege:migrate'))");
    await migrate(drizzle(client, { casing: "snake_case" }), { migrationsFolder });
  } finally {
    client.release(true);
  }
  return { db: drizzle(pool, { casing: "snake_case" }), close: () => pool.end() };
}
