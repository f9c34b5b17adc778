import { CertificationPage } from "~/features/exams/client";
import { findExam } from "~/features/exams/server";
import { readOfferingPage } from "~/features/learning/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/certification";

export const handle: PageHandle = { page: "certification" };

export function loader({ context, params }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({
    ...(await readOfferingPage(site, params.slug, "certification")),
    exam: (await findExam(site, params.slug)).terms,
  }));
}

export default function Certification({ loaderData }: Route.ComponentProps) {
  return <CertificationPage {...loaderData} />;
}
