import { unescape } from "node:querystring";
import { createLocator } from "../reading/locate-file";
import type { PackFile, PackFiles } from "../reading/pack-files";

export const documentExtension = /\.(?:md|markdown|mdx|ipynb)$/i;

const documentEndings = ["", ".md", ".mdx", ".ipynb", "README.md", "/README.md", "index.md", "/index.md"];
const codeHostPath =
  /^https?:\/\/(?:raw\.githubusercontent\.com\/[^/]+\/[^/]+\/(?:refs\/heads\/)?[^/]+|(?:github|gitee)\.com\/[^/]+\/[^/]+\/(?:raw|blob)\/[^/]+|\w+\.jsdelivr\.net\/gh\/[^/]+\/[^/]+)\/([^?#]{1,1000})/i;

export interface Finder {
  file: (from: string, reference: string) => PackFile | undefined;
  /** As a built site addresses it: with no extension, as `.html`, or by its folder. */
  document: (from: string, reference: string) => PackFile | undefined;
  /** Authors give their own pictures the address that they have on GitHub, so that they show everywhere. */
  localCopy: (address: string) => PackFile | undefined;
}

/** `root` is the folder of the table of contents, with its slash. Paths start there if not from the chapter. */
export function createFinder(files: PackFiles, root: string): Finder {
  const locate = createLocator(files);
  function find(from: string, reference: string, endings?: string[]): PackFile | undefined {
    const rooted = `/${encodeURI(root)}${reference.replace(/^\//, "")}`;
    return (reference.startsWith("/") ? [rooted, reference] : [reference, rooted])
      .map((path) => locate(from, path, endings))
      .find((found) => typeof found === "object");
  }
  return {
    file: find,
    document(from, reference) {
      const path = reference.replace(/\.html$/i, "").replace(/^\.?\/$/, "$&README.md");
      const file = find(from, path, documentEndings) ?? find(from, path.replace(/index$/, "README.md"));
      return file && documentExtension.test(file.path) ? file : undefined;
    },
    localCopy(address) {
      const names = unescape(codeHostPath.exec(address)?.[1] ?? "")
        .normalize()
        .split("/");
      // The imported folder may lie anywhere in the repository. A bare file name would be too weak a match.
      return names
        .slice(0, Math.max(names.length - 1, 1))
        .map((_, index) => files.get(names.slice(index).join("/")))
        .find(Boolean);
    },
  };
}
