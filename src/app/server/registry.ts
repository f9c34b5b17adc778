import { accountRoutes, purgeLoginsJob } from "~/features/accounts/server";
import { applicationRoutes } from "~/features/applications/server";
import { catalogRoutes } from "~/features/catalog/server";
import { certificateRoutes } from "~/features/certificates/server";
import { evangelistApplication, evangelistRoutes } from "~/features/evangelists/server";
import { examRoutes, expireAttemptsJob } from "~/features/exams/server";
import { exerciseRoutes } from "~/features/exercises/server";
import { fileRoutes, sweepUploadsJob, uploadReaders } from "~/features/files/server";
import { learningRoutes, readLessonMedia } from "~/features/learning/server";
import { regionRoutes } from "~/features/regions/server";
import { settingsRoutes } from "~/features/settings/server";
import { vacuumJob } from "~/platform/db/vacuum-job";
import type { Route } from "~/platform/http/route";
import type { Job } from "~/platform/jobs/job";
import { sendMailJob } from "~/platform/mail/mail";
import { purgeRateLimitsJob } from "~/platform/rate-limits/rate-limit";

/** Every form that staff review. */
const forms = [evangelistApplication];

export const apiRoutes: Route[] = [
  ...accountRoutes,
  ...applicationRoutes(forms),
  ...evangelistRoutes,
  ...settingsRoutes,
  ...regionRoutes,
  ...fileRoutes,
  ...catalogRoutes,
  ...learningRoutes,
  ...examRoutes,
  ...exerciseRoutes,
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
