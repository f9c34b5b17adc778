import { posix } from "node:path";
import { unescape } from "node:querystring";
import type { PackFile, PackFiles } from "./pack-files";

/** Finds the file that the chapter at `from` refers to, trying each of `endings` after the path. */
export type Locate = (
  from: string,
  reference: string,
  endings?: string[],
) => PackFile | "outside" | undefined;

/** Only the pack's list of files is consulted, so no reference can reach the disk. */
export function createLocator(files: PackFiles): Locate {
  // On Windows and macOS a path in the wrong case works, so the author never sees the slip.
  const byLowerCase = new Map<string, PackFile | undefined>();
  for (const [path, file] of files) {
    byLowerCase.set(path.toLowerCase(), byLowerCase.has(path.toLowerCase()) ? undefined : file);
  }

  return (from, reference, endings = [""]) => {
    const bare = reference.split(/[?#]/, 1)[0]!;
    const paths = [unescape(bare), unescape(reference), reference].map((spelling) =>
      joinPath(from, spelling),
    );
    for (const path of paths.filter((candidate) => candidate !== undefined)) {
      for (const ending of endings) {
        const file = files.get(path + ending) ?? byLowerCase.get((path + ending).toLowerCase());
        if (file) return file;
      }
    }
    return paths[0] === undefined ? "outside" : undefined;
  };
}

/** Undefined for a path that leaves the pack. A leading slash means the pack's root. */
function joinPath(from: string, reference: string): string | undefined {
  const written = reference.replaceAll("\\", "/").normalize();
  if (/^[a-z][a-z\d+.-]*:/i.test(written)) return undefined;
  const path = posix.join(written.startsWith("/") ? "." : posix.dirname(from), written);
  return path === ".." || path.startsWith("../") ? undefined : path;
}
