import { findIssued, toPublic } from "~/features/certificates/server";
import { readStanding } from "~/features/learning/server";
import type { Viewer } from "~/platform/permissions";
import type { Site } from "~/platform/site";
import { hasPassed, listAttempts, toSummary } from "./attempts.server";
import { attemptsLeft, obstacleTo, retakeAt, type Candidate } from "./eligibility";
import { settle } from "./finish-attempt.server";
import type { Exam } from "./read-exam.server";
import type { ExamRecord } from "./schemas";
import type { Attempt } from "./tables";

export function certificateSource({ offering }: Exam): string {
  return `offering:${offering.id}`;
}

export async function readCandidate(
  site: Site,
  exam: Exam,
  viewer: Viewer,
): Promise<Omit<Candidate, "attempts"> & { attempts: Attempt[] }> {
  const { signedUp, progress } = await readStanding(site, exam.offering, viewer);
  const stored = await listAttempts(site, viewer.id, exam.offering.id);
  const attempts = await Promise.all(stored.map((attempt) => settle(site, attempt)));
  return { signedUp, progress, confirmed: viewer.confirmed, attempts };
}

export async function readRecord(site: Site, exam: Exam, viewer: Viewer): Promise<ExamRecord> {
  const candidate = await readCandidate(site, exam, viewer);
  const { attempts } = candidate;
  const scores = attempts.flatMap(({ score }) => score ?? []);
  const certificate = await findIssued(site, viewer.id, certificateSource(exam));
  const now = site.now();
  return {
    maxScore: scores.length > 0 ? Math.max(...scores) : null,
    passed: attempts.some(hasPassed),
    attemptsLeft: attemptsLeft(exam.rules, candidate),
    attempts: attempts.map(toSummary),
    openAttemptId: attempts.find(({ finishedAt }) => !finishedAt)?.id ?? null,
    obstacle: obstacleTo(exam.rules, candidate, now),
    retakeAt: retakeAt(exam.rules, candidate, now)?.toISOString() ?? null,
    certificate: certificate ? toPublic(site, certificate) : null,
  };
}
