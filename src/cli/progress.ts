import type { Progress } from "~/features/packs/server";
import { say } from "./messages";

const intervalMs = 2000;

/** Prints a line on standard error every so often, so short work stays silent. */
export function showProgress(): Progress {
  let last = Date.now();
  return (stage, done, total) => {
    if (Date.now() - last < intervalMs) return;
    last = Date.now();
    console.error(`${say[stage]} ${done}/${total}`);
  };
}
