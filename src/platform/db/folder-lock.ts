import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { databaseErrors } from "./errors";

/**
 * PGlite has no lock, and two processes on one folder lose rows in silence. The operating system holds this
 * one, so a killed process cannot leave it stuck. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  const fd = openSync(join(folder, "database.lock"), "a+");
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw databaseErrors.database_in_use(folder);
}
