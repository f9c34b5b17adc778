import { characterCount } from "~/platform/http/schemas";
import { unprintableCharacters } from "./drawing/draw-certificate";
import { certificateErrors } from "./errors";

const maxNameLength = 50;

function describe(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return /\p{C}/u.test(character) ? `U+${code}` : `${character} (U+${code})`;
}

/** The name as it will be printed. One that cannot be drawn whole is refused, with the characters named. */
export function toPrintedName(typed: string): string {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name === "") throw certificateErrors.name_missing();
  if (characterCount(name) > maxNameLength) throw certificateErrors.name_too_long(maxNameLength);
  const refused = new Set([...(name.match(/[\p{Cc}\p{Cf}]/gu) ?? []), ...unprintableCharacters(name)]);
  if (refused.size > 0) throw certificateErrors.name_unprintable([...refused].map(describe).join(", "));
  return name;
}
