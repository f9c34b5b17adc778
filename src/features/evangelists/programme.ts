/** In the order of the page's tabs. */
export const tracks = ["developer", "teacher", "student", "enterprise"] as const;
export type Track = (typeof tracks)[number];

export const benefits = ["identity", "conference", "gifts", "beta", "resources", "academic"] as const;
export type Benefit = (typeof benefits)[number];

export const contributionKinds = ["article", "talk", "course"] as const;
export type ContributionKind = (typeof contributionKinds)[number];

export const contributionStatuses = ["pending", "confirmed", "declined"] as const;
export type ContributionStatus = (typeof contributionStatuses)[number];

export const reviewDays = 10;

export const directoryPageSize = 24;
