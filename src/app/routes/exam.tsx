import { ExamPage } from "~/features/exams/client";
import { findExam, toCertification } from "~/features/exams/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/exam";

export const handle: PageHandle = { page: "certification" };

export function loader({ context, params }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({
    certification: toCertification(await findExam(site, params.slug)),
  }));
}

export default function Exam({ loaderData }: Route.ComponentProps) {
  return <ExamPage key={loaderData.certification.id} {...loaderData} />;
}
