import { Readable } from "node:stream";
import { eq } from "drizzle-orm";
import { Hono } from "hono";
import { contentDisposition } from "~/platform/http/content-disposition";
import { httpErrors } from "~/platform/http/errors";
import type { HttpEnv, Visit } from "~/platform/http/visit";
import { parseRange } from "./byte-range";
import { files, type StoredFile } from "./tables";

/** Who may read a file: everyone, this caller alone, or not this caller. */
export type FileReader = (visit: Visit, file: StoredFile) => Promise<"public" | "private" | "denied">;

// Opened by itself, an SVG is a page; this keeps it from running as one of the site's.
const sandbox = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

async function send({ site, http }: Visit, file: StoredFile, isPublic: boolean): Promise<Response> {
  const range = parseRange(http.req.header("range"), file.size);
  if (range === "unsatisfiable") {
    return new Response(null, { status: 416, headers: { "content-range": `bytes */${file.size}` } });
  }
  const headers = {
    "content-type": file.contentType,
    "content-disposition": contentDisposition("inline", file.filename),
    "content-length": String(range ? range.end - range.start + 1 : file.size),
    "content-security-policy": sandbox,
    "cache-control": isPublic ? "public, max-age=86400" : "private, no-cache",
    "accept-ranges": "bytes",
    ...(range && { "content-range": `bytes ${range.start}-${range.end}/${file.size}` }),
  };
  const status = range ? 206 : 200;
  if (http.req.method === "HEAD") return new Response(null, { status, headers });
  const body = Readable.toWeb(await site.storage.read(file.key, range)) as ReadableStream;
  return new Response(body, { status, headers });
}

/** `/files/{key}`. A file that the caller may not read looks like one that does not exist. */
export function serveFiles(readers: Record<StoredFile["purpose"], FileReader>): Hono<HttpEnv> {
  return new Hono<HttpEnv>().get("/files/:key{.+}", async (http) => {
    const { visit } = http.var;
    const key = http.req.param("key");
    const [file] = key.includes("\0")
      ? []
      : await visit.site.db.select().from(files).where(eq(files.key, key));
    const access = file && (await readers[file.purpose](visit, file));
    if (!file || access === "denied") throw httpErrors.not_found();
    return send(visit, file, access === "public");
  });
}
