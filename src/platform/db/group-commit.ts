const maxBatch = 500;

/**
 * Gathers writes that arrive while one batch is in flight into the next, so that a thousand callers share a few
 * commits. Each hears only after its batch has committed. `write` answers its items in order.
 */
export function groupCommit<Item, Result>(
  write: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: { item: Item; resolve: (result: Result) => void; reject: (error: unknown) => void }[] = [];
  let scheduled = false;

  async function writeNext(): Promise<void> {
    const batch = waiting.splice(0, maxBatch);
    try {
      const results = await write(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    scheduled = false;
    if (waiting.length > 0) schedule();
  }

  // The embedded database answers without yielding; a turn of the event loop lets other requests join.
  function schedule(): void {
    if (scheduled) return;
    scheduled = true;
    setImmediate(() => void writeNext());
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      schedule();
    });
}
