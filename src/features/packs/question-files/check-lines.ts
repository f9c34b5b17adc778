import { countLineEnds } from "../reading/typed-text";
import { fileLimits } from "./limits";
import { problem } from "./messages";
import { Unreadable } from "./unreadable";

/** Refuses a text with too many lines, or too long a one. */
export function checkLines(text: string): void {
  if (countLineEnds(text) > fileLimits.lines)
    throw new Unreadable(null, problem("too_many_lines", fileLimits.lines));
  const long = text.split("\n").findIndex((line) => line.length > fileLimits.lineLength);
  if (long !== -1) throw new Unreadable(long + 1, problem("line_too_long", fileLimits.lineLength));
}
