import { OfferingPage } from "~/features/learning/client";
import { readOfferingPage } from "~/features/learning/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/course";

export const handle: PageHandle = { page: "allcourse" };

export function loader({ context, params }: Route.LoaderArgs) {
  return load(context, ({ site }) => readOfferingPage(site, params.slug, "course"));
}

export default function Course({ loaderData }: Route.ComponentProps) {
  return <OfferingPage {...loaderData} listUrl="/course/courseList" />;
}
