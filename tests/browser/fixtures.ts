import { test as base, expect } from "@playwright/test";
import { checkZip, confirmZip, zipOf } from "../support/authoring";
import { Client, password } from "../support/client";
import { freshEnvironment } from "../support/environment";
import { startServer } from "../support/process";
import { certificationPack, coursePack, rightOptions } from "../support/packs";

export { expect };

export const adminEmail = "admin@example.com";

/** The production build on a site of its own, with these packs published. */
export async function launchSite(packs, settings = {}, options = {}) {
  const { env, discard } = await freshEnvironment(
    {
      ADMIN_EMAIL: adminEmail,
      ADMIN_PASSWORD: password,
      ...settings,
    },
    options,
  );
  const server = await startServer(env);
  const admin = packs.length > 0 && (await new Client(server.url).logIn(adminEmail));
  for (const pack of packs)
    expect(await confirmZip(admin, await checkZip(admin, zipOf(pack)), true)).toMatchObject({
      state: "done",
    });
  return { ...server, env, stop: () => server.stop().then(discard) };
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await launchSite([
        coursePack("speech", { title: "语音识别入门", tags: ["语音技术"], level: "beginner" }),
        coursePack("ml", { title: "机器学习入门", tags: ["机器学习"], level: "advanced" }),
        certificationPack("rag"),
        certificationPack("quick", { duration: "10s" }, { title: "限时认证" }),
      ]);
      await use(site);
      await site.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** An error in any page's console fails the test. A refused or failed request is the test's own business. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
        errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },

  /** A new account, logged in both here and in the browser. */
  learner: async ({ context, baseURL }, use) => {
    const client = await new Client(baseURL).register();
    await shareLogin(client, context);
    await use(client);
  },
});

/** For tests that change what the shared site's tests count on: each gets a site of its own. */
export const testOn = (packs, settings) =>
  test.extend({
    ownSite: [
      // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const site = await launchSite(packs, settings);
        await use(site);
        await site.stop();
      },
      { timeout: 180_000 },
    ],
    baseURL: ({ ownSite }, use) => use(ownSite.url),
  });

export function shareLogin(client, context) {
  return context.addCookies([...client.cookies].map(([name, value]) => ({ name, value, url: client.url })));
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Opens a page and waits until its script has taken over. */
export async function visit(page, path) {
  const asked = page.waitForResponse(/\/login\/userInfo/);
  await page.goto(path);
  await asked;
}

export async function register(page, email) {
  await page.getByLabel("昵称").fill("小明");
  await page.getByLabel("邮箱").fill(email);
  await page.getByLabel("密码").fill(password);
  await page.getByRole("checkbox", { name: "我已阅读并同意" }).check();
  await button(page, "注册").click();
}

export const question = (page, number) => page.getByRole("heading", { name: `第 ${number} 题` });

/** Answers the five questions of the test pack rightly, from the first. */
export async function answerEverything(page) {
  const steps = [
    () => page.getByRole("radio", { name: rightOptions[0] }).check(),
    async () => {
      for (const name of rightOptions.slice(1)) await page.getByRole("checkbox", { name }).check();
    },
    () => page.getByRole("radio", { name: "正确" }).check(),
    () => page.getByLabel("第 1 空").fill(" Retrieve "),
    () => page.getByLabel("你的答案").pressSequentially("３.14"),
  ];
  for (const [index, step] of steps.entries()) {
    if (index > 0) await button(page, "下一题").click();
    await expect(question(page, index + 1)).toBeVisible();
    await step();
  }
}

export async function handIn(page) {
  await button(page, "检查并交卷").first().click();
  await button(page, "确认交卷").click();
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** For a page that was loaded cold, until the network fell idle. */
export async function expectLittleScript(page) {
  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  console.log(`${new URL(page.url()).pathname}: ${bytes} bytes of gzipped script`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(135_000);
}
