import { statfsSync } from "node:fs";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { httpErrors } from "../http/errors";
import type { Logger } from "../log";
import { keepingPlans } from "./kept-plans";
import { sharingParsers, type Running } from "./shared-parsers";

/** What PGlite throws inside itself for an ordinary SQL error. */
const sqlErrorStatus = 100;
/** Recovery may need a new segment of the write-ahead log, and a checkpoint. */
const roomToRecover = 48 * 2 ** 20;
const retryMs = 2000;

interface Internals {
  _PostgresMainLoopOnce: () => void;
  FS: { streams: (object | null)[]; close: (stream: object) => void };
}

/**
 * PGlite swallows a PANIC, such as a log write to a full disk, and would go on answering from a broken state. This
 * lets nothing more reach it, and closes its files.
 */
function stopAtCrash(client: PGlite, onCrash: (cause: unknown) => void, refusal: () => Error): void {
  const inner = client.Module as unknown as Internals;
  const [step, exchange] = [inner._PostgresMainLoopOnce, client.execProtocolRawSync.bind(client)];
  let crashed = false;
  inner._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (cause) {
      if ((cause as { status?: number }).status === sqlErrorStatus) throw cause;
      crashed = true;
      onCrash(cause);
      // PGlite's handler for the exception begins by calling this, and so is left.
      Object.assign(inner, {
        stackRestore: () => {
          throw refusal();
        },
      });
      throw cause;
    }
  };
  client.execProtocolRawSync = (message) => {
    if (crashed) throw refusal();
    try {
      return exchange(message);
    } finally {
      if (crashed) for (const stream of inner.FS.streams.slice(3)) if (stream) inner.FS.close(stream);
    }
  };
}

/** The calls that Drizzle makes, on a database that starts again after a crash, as a PostgreSQL server would. */
export async function keepRunning(
  folder: string,
  start: (folder: string) => Promise<PGlite>,
  log: Logger,
): Promise<Running> {
  let running: Promise<Running> | undefined;
  let triedAt = 0;

  function isFull(): boolean {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize < roomToRecover;
  }
  const refusal = (): Error => (isFull() ? httpErrors.disk_full() : httpErrors.unavailable());

  function onCrash(err: unknown): void {
    running = undefined;
    log.error({ err, diskFull: isFull() }, "the embedded database stopped");
  }

  async function launch(): Promise<Running> {
    const client = await start(folder);
    stopAtCrash(client, onCrash, refusal);
    return sharingParsers(Object.assign(client, { keptQuery: keepingPlans(client) }));
  }

  function current(): Promise<Running> {
    if (running) return running;
    if (isFull() || Date.now() - triedAt < retryMs) return Promise.reject(refusal());
    triedAt = Date.now();
    running = launch();
    running.catch(onCrash);
    return running;
  }

  await (running = launch());
  return {
    query: async (...call) => (await current()).query(...call),
    keptQuery: async (...call) => (await current()).keptQuery(...call),
    transaction: async <T>(work: (tx: Transaction) => Promise<T>) => (await current()).transaction(work),
    close: async () => (await running?.catch(() => undefined))?.close(),
  };
}
