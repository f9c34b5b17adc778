import type { ShouldRevalidateFunction } from "react-router";
import { ReviewQueue } from "~/features/applications/client";
import { EvangelistConsole } from "~/features/evangelists/client";
import { httpErrors } from "~/platform/http/errors";
import { useMessages } from "~/platform/i18n/language";
import { can } from "~/platform/permissions";
import { PageBody } from "~/ui/layout";
import { PageMeta } from "~/ui/page-meta";
import { TabLinks } from "~/ui/tab-links";
import { consoleMessages, screens } from "../console/screens";
import { loadMine } from "../loading.server";
import type { Route } from "./+types/console";

const views = { applications: ReviewQueue, evangelists: EvangelistConsole };

export function loader({ context, params }: Route.LoaderArgs) {
  return loadMine(context, (_visit, viewer) => {
    const screen = screens.find(({ url }) => url === (params.screen ? `/admin/${params.screen}` : "/admin"));
    if (!screen) throw httpErrors.not_found();
    if (!can(viewer, screen.permission)) throw httpErrors.forbidden();
    return { name: screen.name, allowed: screens.filter(({ permission }) => can(viewer, permission)) };
  });
}

// A screen keeps its filters in the query, and reads its own data.
export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

export default function Console({ loaderData: { name, allowed } }: Route.ComponentProps) {
  const say = useMessages(consoleMessages);
  const View = views[name];
  return (
    <>
      <PageMeta title={`${say[name]} - ${say.console}`} />
      <TabLinks label={say.console} links={allowed.map(({ name, url }) => ({ name: say[name], url }))} />
      <PageBody>
        <h1 style={{ marginBottom: 16, fontSize: 32 }}>{say[name]}</h1>
        <View />
      </PageBody>
    </>
  );
}
