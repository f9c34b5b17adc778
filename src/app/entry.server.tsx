import { renderToReadableStream } from "react-dom/server";
import {
  isRouteErrorResponse,
  ServerRouter,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from "react-router";
import { nonceContext, visitContext } from "./loading.server";

export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const nonce = context.get(nonceContext);
  const page = await renderToReadableStream(
    <ServerRouter context={router} url={request.url} nonce={nonce} />,
    {
      nonce,
      // The page is sent whole, so nothing needs to be moved into place by a script.
      progressiveChunkSize: Infinity,
      onError: (err) => context.get(visitContext).site.log.error({ err }, "page could not be rendered"),
    },
  );
  await page.allReady;
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(page, { status, headers });
}

export const handleError: HandleErrorFunction = (err, { request, context }) => {
  if (request.signal.aborted || isRouteErrorResponse(err)) return;
  context.get(visitContext).site.log.error({ err, path: new URL(request.url).pathname }, "page failed");
};
