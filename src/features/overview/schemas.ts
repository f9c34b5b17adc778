import { z } from "zod";

export const waitingWork = z.object({
  kind: z.enum([
    "applications",
    "inquiries",
    "homework",
    "questions",
    "held",
    "reports",
    "contributions",
    "transfers",
    "owed",
    "invoices",
    "unpayable",
    "jobs",
  ]),
  count: z.number(),
  overdue: z.number().optional(),
});
export type WaitingWork = z.infer<typeof waitingWork>;

export const registrationDay = z.object({ day: z.string(), count: z.number() });
export type RegistrationDay = z.infer<typeof registrationDay>;

export const funnelSteps = [
  "registered",
  "signedUp",
  "studying",
  "finished",
  "sat",
  "passed",
  "certified",
] as const;
export type FunnelStep = (typeof funnelSteps)[number];

export const funnel = z.object({
  steps: z.array(z.object({ step: z.enum(funnelSteps), people: z.number() })),
  countedAt: z.string().describe("With 5,000 accounts or more, counts are kept for five minutes"),
  offerings: z.array(z.object({ id: z.string(), title: z.string() })).describe("Those that can be asked for"),
});
export type Funnel = z.infer<typeof funnel>;
