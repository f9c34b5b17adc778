import { readLocal, writeLocal } from "~/platform/browser/local-store";
import { cleanSpecCode } from "./login-links";

const key = "specCode";

/** The referral code that this browser last arrived with, so that looking around first does not lose it. */
export function currentReferral(): string {
  // A mangled link must not keep anyone from registering.
  const arrived = cleanSpecCode(new URLSearchParams(location.search).get(key) ?? "").slice(0, 100);
  if (arrived) writeLocal(key, arrived);
  return arrived || (readLocal<string>(key) ?? "");
}

/** A code counts for one registration, and not for the next person at this computer. */
export function forgetReferral(): void {
  writeLocal(key, undefined);
}
