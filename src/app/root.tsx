import "~/ui/base.css";
import { useEffect, type ReactNode } from "react";
import {
  isRouteErrorResponse,
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLocation,
  useRouteLoaderData,
} from "react-router";
import { readSettings, readSiteNames } from "~/features/settings/server";
import { setCollector, track } from "~/platform/browser/analytics";
import { LanguageContext } from "~/platform/i18n/language";
import { languageTags } from "~/platform/i18n/messages";
import { SiteContext } from "~/ui/page-meta";
import type { Route } from "./+types/root";
import { load, requireLogin } from "./loading.server";
import { ErrorPage } from "./shell/error-page";
import { fallbackFrame, type Frame } from "./shell/frame";
import { Shell } from "./shell/shell";

export const middleware: Route.MiddlewareFunction[] = [requireLogin];

export function loader({ context }: Route.LoaderArgs) {
  return load(context, async ({ site, language }): Promise<Frame> => {
    const { servicesUrl, tutorialsUrl, friendlyLinks, analyticsCollector } = await readSettings(site);
    const name = (await readSiteNames(site))[language];
    const publicUrl = site.config.PUBLIC_URL;
    return {
      language,
      site: { name, publicUrl },
      servicesUrl,
      tutorialsUrl,
      friendlyLinks,
      analyticsCollector,
    };
  });
}

export const shouldRevalidate = () => false;

export function Layout({ children }: { children: ReactNode }) {
  const frame = useRouteLoaderData<typeof loader>("root") ?? fallbackFrame;
  const { pathname } = useLocation();
  useEffect(() => {
    setCollector(frame.analyticsCollector);
    track("pageview");
  }, [frame.analyticsCollector, pathname]);

  return (
    <html lang={languageTags[frame.language]}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="/art/logo.svg" type="image/svg+xml" />
        <Links />
      </head>
      <body>
        <LanguageContext value={frame.language}>
          <SiteContext value={frame.site}>
            <Shell frame={frame}>{children}</Shell>
          </SiteContext>
        </LanguageContext>
        <ScrollRestoration />
        <Scripts />
      </body>
    </html>
  );
}

export default function Root() {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps) {
  return <ErrorPage status={isRouteErrorResponse(error) ? error.status : 500} />;
}
