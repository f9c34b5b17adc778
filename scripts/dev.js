// Serves from source. Vite updates pages in the browser; when server code changes, the site is reopened.
import { createServer as createHttpServer } from "node:http";
import { createServer } from "vite";
import "./copy-fonts.js";

const http = createHttpServer();
const vite = await createServer({
  server: { middlewareMode: true, hmr: { server: http } },
  appType: "custom",
});

let loaded;
let running = Promise.resolve();

async function currentSite() {
  const module = await vite.ssrLoadModule("/src/app/server/develop.ts");
  if (module !== loaded) {
    loaded = module;
    const pages = () => vite.ssrLoadModule("virtual:react-router/server-build");
    running = running.then((site) => site?.stop(), console.error).then(() => module.develop(pages));
  }
  return running;
}

http.on("request", (request, response) =>
  vite.middlewares(request, response, () =>
    currentSite().then(
      (site) => site.listener(request, response),
      (error) => response.writeHead(500).end(String(error)),
    ),
  ),
);

const { config } = await currentSite();
http.listen(config.PORT, config.HOST, () => console.error(config.PUBLIC_URL));
