import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { rootCause } from "~/platform/log";
import { randomToken } from "~/platform/secrets";
import { backupErrors } from "./errors";
import { manifestName, type Manifest, type Sealed } from "./manifest";

export type AddEntry = (entry: string, bytes: Readable, options: { compress: boolean }) => Promise<Sealed>;

/** The file appears whole or not at all, so a backup that fails leaves the last one in place. */
export async function writeArchive(
  path: string,
  fill: (add: AddEntry) => Promise<Manifest>,
): Promise<Manifest> {
  const draft = `${path}.${randomToken(6)}.part`;
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const stopped = new AbortController();
  zip.on("error", (error: Error) => output.destroy(error));
  // It holds password hashes and the key that signs credentials.
  const written = pipeline(output, createWriteStream(draft, { mode: 0o600, flush: true }))
    .then(() => rename(draft, path))
    .catch((error: unknown) =>
      stopped.abort(
        backupErrors.backup_unwritable({ file: path, cause: rootCause(error).message.replace(draft, path) }),
      ),
    );

  const add: AddEntry = async (entry, bytes, options) => {
    const hash = createHash("sha256");
    const intake = new PassThrough();
    zip.addReadStream(intake, entry, options);
    async function* hashed(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(bytes, hashed, intake, { signal: stopped.signal });
    return { entry, sha256: hash.digest("hex") };
  };

  try {
    const manifest = await fill(add);
    const text = Buffer.from(JSON.stringify(manifest));
    zip.addBuffer(text, manifestName);
    zip.end({ forceZip64Format: false, comment: createHash("sha256").update(text).digest("hex") });
    await written;
    stopped.signal.throwIfAborted();
    return manifest;
  } catch (error) {
    const cause: unknown = stopped.signal.reason ?? error;
    output.destroy();
    await written;
    await rm(draft, { force: true });
    throw cause;
  }
}
