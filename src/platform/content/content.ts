import { sql } from "drizzle-orm";
import { inTransaction, perSite, type Context, type Site } from "../site";
import { contentVersion } from "./tables";

/**
 * A transaction that changes what visitors see; every cache starts afresh when it commits. The version row is
 * locked first, so such changes happen one at a time.
 */
export async function changeContent<T>(site: Site, work: (tx: Context) => Promise<T>): Promise<T> {
  const result = await inTransaction(site, async (tx) => {
    await tx.db
      .insert(contentVersion)
      .values({ version: 1 })
      .onConflictDoUpdate({
        target: contentVersion.single,
        set: { version: sql`${contentVersion.version} + 1` },
      });
    return work(tx);
  });
  await site.content.refresh();
  return result;
}

/** A read that is kept until content changes. */
export function untilContentChanges<T>(load: (site: Site) => Promise<T>): (site: Site) => Promise<T> {
  const slotOf = perSite((): { version?: number; value?: Promise<T> } => ({}));
  return (site) => {
    const slot = slotOf(site);
    if (!slot.value || slot.version !== site.content.current()) {
      slot.version = site.content.current();
      slot.value = load(site);
      slot.value.catch(() => (slot.value = undefined));
    }
    return slot.value;
  };
}
