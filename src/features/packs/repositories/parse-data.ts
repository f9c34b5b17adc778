import JSON5 from "json5";

/** JSON, or a JavaScript literal, read as data. Undefined if it is neither. */
export function parseData(text: string): unknown {
  // JSON5 is far slower, but takes bare keys, and the NaN that Python writes into JSON.
  for (const format of [JSON, JSON5]) {
    try {
      return format.parse(text);
    } catch {
      continue;
    }
  }
  return undefined;
}
