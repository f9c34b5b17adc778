import type { PGlite } from "@electric-sql/pglite";

type Query = PGlite["query"];

/** The calls that Drizzle makes. */
export type Running = Pick<PGlite, "query" | "transaction" | "close"> & { keptQuery: Query };

/**
 * Drizzle gives the same few parsers with every query, and PGlite would copy its own hundreds each time to add them.
 * This adds them to PGlite's own instead.
 */
export function sharingParsers(client: PGlite & Running): Running {
  const sharing =
    (query: Query): Query =>
    (text, params, { parsers, ...options } = {}) => {
      Object.assign(client.parsers, parsers);
      return query(text, params, options);
    };
  return {
    query: sharing(client.query.bind(client)),
    keptQuery: sharing(client.keptQuery),
    transaction: (work) =>
      client.transaction((tx) => work(Object.assign(tx, { query: sharing(tx.query.bind(tx)) }))),
    close: () => client.close(),
  };
}
