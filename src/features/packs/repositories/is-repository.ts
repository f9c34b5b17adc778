import type { PackFiles } from "../reading/pack-files";
import { documentExtension } from "./find-files";

/** False for a content pack, a folder of packs, and a pack whose college.yaml was forgotten or misnamed. */
export function isRepository(files: PackFiles): boolean {
  const has = (pattern: RegExp): boolean => [...files.keys()].some((path) => pattern.test(path));
  if (has(/(?:^|\/)college\.ya?ml/i) || (has(/^chapters\//i) && has(/^questions\.[^/]+$/i))) return false;
  return has(documentExtension);
}
