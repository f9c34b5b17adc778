import { ListPage } from "~/features/catalog/client";
import { listOfferings, readListQuery } from "~/features/catalog/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import type { Route } from "./+types/course-list";

export const handle: PageHandle = { page: "allcourse" };

export function loader({ context, request }: Route.LoaderArgs) {
  const query = readListQuery(new URL(request.url).searchParams);
  return load(context, async ({ site }) => ({ query, listing: await listOfferings(site, query) }));
}

export default function CourseList({ loaderData }: Route.ComponentProps) {
  return <ListPage {...loaderData} />;
}
