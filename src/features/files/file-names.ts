import type { FileType } from "./file-types";

export const namings = ["timestamp", "batch"] as const;
export type Naming = (typeof namings)[number];

const maxStemLength = 200;
const maxKeyStemLength = 60;

const cut = (text: string, length: number): string => [...text].slice(0, length).join("");

/**
 * The name that a file is downloaded under, and the last part of its key. Both end in the checked type's extension,
 * so that nothing is saved as a program or a page.
 */
export function nameUpload(
  given: string,
  type: FileType,
  { naming, now, random }: { naming: Naming; now: Date; random: number },
): { filename: string; keyName: string } {
  // Without folders, control characters, or the marks that make text read backwards.
  const name = given.replace(/^.*[/\\]/s, "").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  const hasExtension = name.toLowerCase().endsWith(type.extension);
  const extension = hasExtension ? name.slice(-type.extension.length) : type.extension;
  const stem = hasExtension ? name.slice(0, -extension.length) : name;
  const batchStem = cut(stem, maxKeyStemLength)
    .replaceAll("(", "（")
    .replaceAll(")", "）")
    .replace(/[^\p{L}\p{N}（）-]/gu, "_");
  const keyStem = naming === "batch" ? `${batchStem}${1000 + Math.floor(random * 9000)}` : now.getTime();
  return { filename: cut(stem, maxStemLength) + extension, keyName: `${keyStem}${extension}` };
}
