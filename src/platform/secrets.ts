import { createHash, randomBytes, randomInt } from "node:crypto";

export function randomToken(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

/** SHA-256. Tokens are stored as this, so a copy of the database logs nobody in. */
export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

/** Five random bits a character, in Crockford's base 32, which has no I, L, O or U to misread. */
export function readableCode(length: number): string {
  return Array.from({ length }, () => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[randomInt(32)]).join("");
}
