import { z } from "zod";

/** A `Date` in the code, ISO 8601 text in the reply. */
export const isoTime = z.codec(z.date(), z.iso.datetime(), {
  decode: (time) => time.toISOString(),
  encode: (text) => new Date(text),
});

/** The `data` of a call that has nothing to say. */
export const nothing = z.codec(z.void(), z.object({}), { decode: () => ({}), encode: () => undefined });

/** A length as people count it: 𠮷 is one character. */
export function characterCount(text: string): number {
  return [...text].length;
}
