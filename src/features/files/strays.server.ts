import { eq } from "drizzle-orm";
import type { Context, Site } from "~/platform/site";
import { secondsAfter } from "~/platform/time";
import { straySeconds } from "./limits";
import { strayObjects } from "./tables";

/** Where a browser's PUT lands in the store. Its path matches the file's address on the site. */
export const landingKey = (key: string): string => `files/${key}`;

export async function noteStray(
  { db, now }: Context,
  storageKey: string,
  seconds = straySeconds,
): Promise<void> {
  await db.insert(strayObjects).values({ storageKey, removeAt: secondsAfter(now(), seconds) });
}

export async function forgetStray({ db }: Context, storageKey: string): Promise<void> {
  await db.delete(strayObjects).where(eq(strayObjects.storageKey, storageKey));
}

/** Removes a noted object ahead of the sweep, which makes up for a failure here. */
export async function removeEarly(site: Site, storageKey: string): Promise<void> {
  await site.storage
    .remove(storageKey)
    .catch((err: unknown) => site.log.warn({ err }, "an object was not removed"));
}
