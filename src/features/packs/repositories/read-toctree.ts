import { parse } from "yaml";
import { z } from "zod";
import type { ContentsItem } from "./read-link-list";

const entry = z.object({
  title: z.string().default(""),
  local: z.string().optional(),
  get sections() {
    return z.array(entry).or(z.literal("")).optional();
  },
});

/** Reads Hugging Face's `_toctree.yml`, or says why it cannot be read. */
export function readToctree(source: string): ContentsItem[] | string {
  try {
    const result = z
      .array(entry)
      .safeParse(parse(source, { schema: "failsafe", logLevel: "error", uniqueKeys: false }));
    return result.success ? result.data.map(toItem) : z.prettifyError(result.error);
  } catch (error) {
    return (error as Error).message;
  }
}

function toItem({ title, local, sections }: z.infer<typeof entry>): ContentsItem {
  return { title: title.trim(), reference: local, line: null, children: (sections || []).map(toItem) };
}
