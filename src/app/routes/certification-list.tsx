import { CertificationListPage } from "~/features/exams/client";
import { listCertifications } from "~/features/exams/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/certification-list";

export const handle: PageHandle = { page: "certification" };

export function loader({ context }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({ items: await listCertifications(site) }));
}

export default function CertificationList({ loaderData }: Route.ComponentProps) {
  return <CertificationListPage {...loaderData} />;
}
