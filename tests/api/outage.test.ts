import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { parseConfig } from "~/platform/config/config";
import { openSite } from "~/platform/site";
import { Client } from "../support/client";
import { freshEnvironment } from "../support/environment";
import { startServer } from "../support/process";

test("a fault in the database gives the 500 page and code 100, and only the log says why", async () => {
  const { env, discard } = await freshEnvironment();
  onTestFinished(discard);
  const site = await openSite(parseConfig(env));
  await site.db.execute(sql`drop table certificates cascade`);
  await site.close();
  const server = await startServer(env);
  onTestFinished(() => server.stop());

  const client = new Client(server.url);
  const page = await client.page("/certificate/AIC-2026-0000-0000-0000");
  expect(page.status).toBe(500);
  expect(page.html).toContain("页面没能加载出来");
  expect(page.html).not.toMatch(/does not exist|select /);
  expect(await client.get("/certificates/AIC-2026-0000-0000-0000")).toEqual({
    status: 500,
    code: 100,
    msg: "服务器开小差了~稍后再试",
    reason: "server_error",
  });
  await expect.poll(() => server.output.stderr).toContain("does not exist");
});
