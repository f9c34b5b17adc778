import type { RateLimit } from "~/platform/rate-limits/rate-limit";
import { hour, minute } from "~/platform/time";

// An exam hall shares one address, so the limits by address are wide; the one by account stops guessing.
export const accountLimits = {
  guessesByAccount: { name: "password", max: 10, windowSeconds: 15 * minute },
  loginsByAddress: { name: "login", max: 3000, windowSeconds: 15 * minute },
  registrationsByAddress: { name: "register", max: 2000, windowSeconds: hour },
  mailByRecipient: { name: "account-mail", max: 5, windowSeconds: hour },
  mailByAddress: { name: "account-mail-address", max: 1000, windowSeconds: hour },
} satisfies Record<string, RateLimit>;
