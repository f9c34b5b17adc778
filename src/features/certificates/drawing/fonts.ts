import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { packagePath } from "~/platform/package-root";

export type Weight = "regular" | "bold";

const serifFiles: Record<Weight, string> = {
  regular: "noto-serif-sc-regular.ttf",
  bold: "noto-serif-sc-bold.ttf",
};
const fallbackFile = "lxgw-wenkai.woff";

// A font takes 15 MB or more, so each is read when a character first needs it, and then kept.
const opened = new Map<string, Font>();

function openFont(file: string): Font {
  const font = opened.get(file) ?? (create(readFileSync(packagePath("build", "fonts", file))) as Font);
  opened.set(file, font);
  return font;
}

function covers(font: Font, text: string): boolean {
  return [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

export function serifFont(weight: Weight): Font {
  return openFont(serifFiles[weight]);
}

/** The first font that has every character of the text. */
export function fontFor(text: string, weight: Weight, fallbackFirst = false): Font | undefined {
  const files = fallbackFirst ? [fallbackFile, serifFiles[weight]] : [serifFiles[weight], fallbackFile];
  const file = files.find((candidate) => covers(openFont(candidate), text));
  return file ? openFont(file) : undefined;
}

/** The text as it is drawn: accents composed, invisible characters dropped, white space collapsed. */
export function visibleText(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** The distinct characters that no font has. A certificate would show each as an empty box. */
export function unprintableCharacters(text: string): string[] {
  // The serif's two weights have the same characters.
  return [...new Set(visibleText(text))].filter((character) => !fontFor(character, "bold"));
}
