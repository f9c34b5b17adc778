import { secondsAfter } from "~/platform/time";
import type { ExamRules } from "./question";

/** An answer counts this long past the deadline, for the network. */
export const graceSeconds = 5;

export function isOverdue({ deadline }: { deadline: Date }, now: Date): boolean {
  return now > secondsAfter(deadline, graceSeconds);
}

export const obstacles = [
  "not_signed_up",
  "attempts_exhausted",
  "chapters_incomplete",
  "confirmation_required",
  "cooling_down",
] as const;
export type Obstacle = (typeof obstacles)[number];

export interface Candidate {
  signedUp: boolean;
  progress: number;
  confirmed: boolean;
  /** Oldest first. */
  attempts: { finishedAt: Date | null }[];
}

export function attemptsLeft(rules: ExamRules, { attempts }: Candidate): number {
  return Math.max(0, rules.attempts - attempts.length);
}

/** When the wait before a retake ends, while it lasts. */
export function retakeAt(rules: ExamRules, { attempts }: Candidate, now: Date): Date | null {
  const finishedAt = attempts.at(-1)?.finishedAt;
  const end = finishedAt && rules.cooldownSeconds > 0 && secondsAfter(finishedAt, rules.cooldownSeconds);
  return end && end > now ? end : null;
}

/** What keeps this candidate from starting a new attempt now, if anything. */
export function obstacleTo(rules: ExamRules, candidate: Candidate, now: Date): Obstacle | null {
  if (!candidate.signedUp) return "not_signed_up";
  if (attemptsLeft(rules, candidate) === 0) return "attempts_exhausted";
  if (rules.requireChapters && candidate.progress < 100) return "chapters_incomplete";
  if (rules.requireConfirmed && !candidate.confirmed) return "confirmation_required";
  return retakeAt(rules, candidate, now) ? "cooling_down" : null;
}
