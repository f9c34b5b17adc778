import { dropLeadingNumber } from "../reading/order-names";
import { documentExtension } from "./find-files";

/** Short enough that a file name in Chinese stays within 255 bytes. */
const maxKeyLength = 60;

/** Each chapter's identity: its path from `root` without leading numbers, so that renumbering keeps progress. */
export function nameChapters(paths: string[], root: string): string[] {
  const spell = (path: string, tidy: (name: string) => string): string => {
    const names = path
      .slice(path.startsWith(root) ? root.length : 0)
      .replace(documentExtension, "")
      .split("/");
    const words = names
      .map(tidy)
      .join("-")
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["chapter"];
    return [...words.join("-")].slice(-maxKeyLength).join("");
  };
  const short = paths.map((path) => spell(path, dropLeadingNumber));
  const taken = new Set<string>();
  return short.map((key, index) => {
    const base = short.indexOf(key) === short.lastIndexOf(key) ? key : spell(paths[index]!, String);
    let unique = base;
    for (let count = 2; taken.has(unique); count++) unique = `${base}-${count}`;
    taken.add(unique);
    return unique;
  });
}
