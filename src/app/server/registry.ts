import { accountRoutes, purgeLoginsJob } from "~/features/accounts/server";
import { catalogRoutes } from "~/features/catalog/server";
import { certificateRoutes } from "~/features/certificates/server";
import { examRoutes, expireAttemptsJob } from "~/features/exams/server";
import { fileRoutes, sweepUploadsJob, uploadReaders } from "~/features/files/server";
import { learningRoutes, readLessonMedia } from "~/features/learning/server";
import { settingsRoutes } from "~/features/settings/server";
import { vacuumJob } from "~/platform/db/vacuum-job";
import type { Route } from "~/platform/http/route";
import type { Job } from "~/platform/jobs/job";
import { sendMailJob } from "~/platform/mail/mail";
import { purgeRateLimitsJob } from "~/platform/rate-limits/rate-limit";

export const apiRoutes: Route[] = [
  ...accountRoutes,
  ...settingsRoutes,
  ...fileRoutes,
  ...catalogRoutes,
  ...learningRoutes,
  ...examRoutes,
  ...certificateRoutes,
];

export const jobs: Job[] = [
  sendMailJob,
  expireAttemptsJob,
  purgeLoginsJob,
  purgeRateLimitsJob,
  sweepUploadsJob,
  vacuumJob,
];

export const fileReaders = { lesson: readLessonMedia, ...uploadReaders };
