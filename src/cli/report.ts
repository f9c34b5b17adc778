import type { Fault, Reading } from "~/features/packs/server";
import { language, say } from "./messages";

function describe({ file, line, message }: Fault, label = ""): string {
  return `${file}${line === null ? "" : `:${line}`}: ${label}${message[language]}`;
}

/** The value of a file that was read, after printing its notices. One with faults ends the command, naming each. */
export function accept<T>(reading: Reading<T>): T {
  if (!reading.ok) {
    throw new Error(
      [...reading.faults.map((fault) => describe(fault)), say.refused(reading.faults.length)].join("\n"),
    );
  }
  for (const notice of reading.notices) console.error(describe(notice, `${say.notice}: `));
  return reading.value;
}
