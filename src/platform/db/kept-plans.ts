import { parse, protocol, type PGlite, type QueryOptions, type Results } from "@electric-sql/pglite";
import { planOnce } from "./prepared";

interface Statement {
  name: string;
  types: number[];
}

/**
 * `client.query` for a few fixed statements, which are parsed and planned once. PGlite has no named statements of its
 * own, so this speaks the wire protocol.
 */
export function keepingPlans(client: PGlite): PGlite["query"] {
  const { serialize } = protocol;
  const send = (message: Uint8Array) => client.execProtocolStream(message, { syncToFs: false });
  const statements = new Map<string, Statement>();
  const settings = planOnce("commit");
  let count = 0;

  async function prepare(text: string): Promise<Statement> {
    const name = `kept_${count++}`;
    await send(serialize.parse({ name, text }));
    const types = parse.parseDescribeStatementResults(await send(serialize.describe({ type: "S", name })));
    statements.set(text, { name, types });
    return { name, types };
  }

  async function bind(text: string, params: unknown[]): Promise<Uint8Array> {
    const { name, types } = statements.get(text) ?? (await prepare(text));
    const values = params.map((value, index) =>
      value === null ? null : (client.serializers[types[index] ?? 0] ?? String)(value),
    );
    return serialize.bind({ statement: name, values });
  }

  async function run(text: string, params: unknown[], options: QueryOptions): Promise<Results | undefined> {
    try {
      const setUp = [await bind(settings, []), serialize.execute({})];
      const query = [await bind(text, params), serialize.describe({ type: "P" }), serialize.execute({})];
      const messages = await send(Buffer.concat([...setUp, ...query]));
      const own = messages.slice(
        messages.findIndex(({ name }) => name === "rowDescription" || name === "noData"),
      );
      return parse.parseResults(own, client.parsers, options)[0];
    } finally {
      // This commits, and throws if it cannot.
      await send(serialize.sync());
    }
  }

  return <Row>(text: string, params: unknown[] = [], options: QueryOptions = {}) =>
    client._runExclusiveTransaction(() =>
      client._runExclusiveQuery(() => run(text, params, options)),
    ) as Promise<Results<Row>>;
}
