import { once } from "node:events";
import { createServer, type Server } from "node:http";
import * as build from "virtual:react-router/server-build";
import { startSite } from "~/app/server/start-site";
import { loadConfig, type Config } from "~/platform/config/config";
import { say } from "../messages";

const drainMs = 10_000;
/** Node's own five minutes would cut off a 200 MB upload on a slow line. */
const requestTimeout = 3_600_000;

async function listen(server: Server, { HOST, PORT }: Config): Promise<void> {
  try {
    await once(server.listen({ host: HOST, port: PORT, backlog: 4096 }), "listening");
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "EADDRINUSE"
      ? new Error(say.portInUse(`${HOST}:${PORT}`))
      : error;
  }
}

/** Lets requests under way finish, for a while. */
async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const timer = setTimeout(() => server.closeAllConnections(), drainMs);
  await closed;
  clearInterval(idle);
  clearTimeout(timer);
}

export async function serveCommand(): Promise<void> {
  const config = loadConfig();
  const running = await startSite(config, { pages: { build, mode: "production" } });
  try {
    // Longer than a proxy's own limit, so that the proxy is the one to close an idle connection.
    const server = createServer({ keepAliveTimeout: 75_000, requestTimeout }, running.listener);
    await listen(server, config);
    console.error(say.serving(config.PUBLIC_URL));
    if (running.administratorLink) console.error(say.administratorLink(running.administratorLink));
    // npm passes on a signal that the terminal has also sent, so the listeners stay for the second.
    await new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
    await drain(server);
  } finally {
    await running.stop();
  }
}
