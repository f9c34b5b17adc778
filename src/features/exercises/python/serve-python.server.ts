import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Hono } from "hono";
import { httpErrors } from "~/platform/http/errors";
import { prepareResponse, sendPrepared, type PreparedResponse } from "~/platform/http/prepared-response";
import type { HttpEnv } from "~/platform/http/visit";
import { day } from "~/platform/time";
import harness from "./harness.py?raw";
import workerScript from "./worker.js?raw";

const require = createRequire(import.meta.url);
const folder = `/python/${(require("pyodide/package.json") as { version: string }).version}/`;

const contentTypes = new Map([
  ["pyodide.mjs", "text/javascript"],
  ["pyodide.asm.mjs", "text/javascript"],
  ["pyodide.asm.wasm", "application/wasm"],
  ["pyodide-lock.json", "application/json"],
  ["python_stdlib.zip", "application/zip"],
]);

/**
 * A worker's requests carry the learner's cookie, so it may ask for Pyodide's files and nothing else. They are
 * named one by one: a folder would also allow `folder/..%2f..%2fproapi`, which some proxies resolve.
 */
function workerPolicy(hosts: string[]): string {
  const files = [...new Set(hosts)]
    .flatMap((host) => [...contentTypes.keys()].map((file) => host + folder + file))
    .join(" ");
  return `default-src 'none'; script-src ${files} 'wasm-unsafe-eval'; connect-src ${files}; worker-src 'none'`;
}

/** Pyodide, and the worker that runs it. */
export function servePython(): Hono<HttpEnv> {
  const prepared = new Map<string, Promise<PreparedResponse>>();

  async function prepare(file: string, contentType: string): Promise<PreparedResponse> {
    return prepareResponse(await readFile(require.resolve(`pyodide/${file}`)), {
      "content-type": contentType,
      "cache-control": `public, max-age=${365 * day}, immutable`,
    });
  }

  return new Hono<HttpEnv>()
    .get("/python/worker.js", (http) => {
      // A policy cannot say "this path on 'self'", and a site may be opened by another name, such as localhost.
      const asked = /^[a-z\d.-]{1,253}(?::\d{1,5})?$/i.exec(http.req.header("host") ?? "") ?? [];
      const hosts = [new URL(http.get("visit").site.config.PUBLIC_URL).host, ...asked];
      return http.body(
        `${workerScript}\nserve(${JSON.stringify(folder)}, ${JSON.stringify(harness)});\n`,
        200,
        {
          "content-type": "text/javascript; charset=utf-8",
          "cache-control": "private, no-cache",
          "content-security-policy": workerPolicy(hosts),
        },
      );
    })
    .get(`${folder}:file`, async (http) => {
      const file = http.req.param("file") ?? "";
      const contentType = contentTypes.get(file);
      if (!contentType) throw httpErrors.not_found();
      if (!prepared.has(file)) prepared.set(file, prepare(file, contentType));
      return sendPrepared(http, await prepared.get(file)!);
    });
}
