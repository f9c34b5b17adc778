import { prepareResponse, sendPrepared, type PreparedResponse } from "./prepared-response";
import type { Http } from "./visit";

type Handler = (http: Http) => Promise<Response>;

/** Keeps a handler's first reply, compressed and tagged, for every later caller. A failure is not kept. */
export function answerOnce(handler: Handler): Handler {
  let reply: Promise<PreparedResponse> | undefined;

  async function prepare(http: Http): Promise<PreparedResponse> {
    const response = await handler(http);
    const headers = { ...Object.fromEntries(response.headers), "cache-control": "no-cache" };
    return prepareResponse(await response.text(), headers);
  }

  return async (http) => {
    reply ??= prepare(http).catch((error: unknown) => {
      reply = undefined;
      throw error;
    });
    return sendPrepared(http, await reply);
  };
}
