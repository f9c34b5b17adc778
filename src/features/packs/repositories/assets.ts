import { createHash } from "node:crypto";
import { isImage } from "../reading/collect-media";
import { packLimits } from "../reading/limits";
import type { PackFile, PackFiles } from "../reading/pack-files";
import { encodePath } from "./write-markdown";

/** Puts pictures in the pack that is being made. Each gives its address from a chapter, unless it cannot be shown. */
export interface Assets {
  copy: (file: PackFile) => string | undefined;
  embed: (contentType: string, bytes: Buffer) => string | undefined;
  /** Whether `embed` gave this address. */
  isEmbedded: (address: string) => boolean;
}

export function collectAssets(pack: PackFiles): Assets {
  function add(file: PackFile): string | undefined {
    if (!isImage(file) || file.size > packLimits.imageBytes) return undefined;
    pack.set(file.path, file);
    return `../${encodePath(file.path)}`;
  }
  return {
    copy: (file) => add({ ...file, path: `assets/${file.path}` }),
    embed(contentType, bytes) {
      const name = createHash("sha256").update(bytes).digest("hex").slice(0, 16);
      return add(holdFile(`embedded/${name}.${/^image\/(\w+)/.exec(contentType)?.[1]}`, bytes));
    },
    isEmbedded: (address) => address.startsWith("../embedded/") && pack.has(address.slice(3)),
  };
}

export function holdFile(path: string, bytes: Buffer): PackFile {
  return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
}
