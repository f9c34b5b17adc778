import { DirectoryPage, directoryPageSize, tracks } from "~/features/evangelists/client";
import { readDirectory } from "~/features/evangelists/server";
import { pageQuery } from "~/platform/http/schemas";
import { load } from "../loading.server";
import type { Route } from "./+types/evangelist-directory";

export function loader({ context, request }: Route.LoaderArgs) {
  const query = new URL(request.url).searchParams;
  const track = tracks.find((one) => one === query.get("track"));
  const page = pageQuery.shape.page.safeParse(Number(query.get("page"))).data ?? 1;
  return load(context, async ({ site }) => ({
    track,
    page,
    directory: await readDirectory(site, { track, page, pageSize: directoryPageSize }),
  }));
}

export default function EvangelistDirectory({ loaderData }: Route.ComponentProps) {
  return <DirectoryPage {...loaderData} />;
}
