import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { screens } from "../../src/app/console/screens";
import { examOf } from "../support/candidate";
import { Client, dataOf } from "../support/client";
import { freshEnvironment } from "../support/environment";
import { aicollege, startServer } from "../support/process";
import { adminEmail, test as base, expect, shareLogin } from "./fixtures";

const release = resolve("tests/fixtures/releases", readdirSync("tests/fixtures/releases").at(-1));
const { email, number } = JSON.parse(readFileSync(`${release}/facts.json`, "utf8"));

const test = base.extend({
  // A kept release's backup has every kind of record, so no screen is empty.
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { env, discard } = await freshEnvironment({}, { embedded: true });
      expect(await aicollege(env, "restore", `${release}/site.zip`)).toMatchObject({ status: 0 });
      const server = await startServer(env);
      await use(server);
      await server.stop().then(discard);
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

test.describe.configure({ mode: "parallel" });

const words = (text) => text.split(/\s+/);
const logIn = (url, address) => new Client(url).logIn(address);

const tours = {
  visitor: async () => ({
    paths:
      words(`/ /course/courseList /course/search?search=kecheng /course/paid /learn/film/deep /learn/frames/split
      /certification /certification/rag /certificate /certificate/${number} /trainingCamp /trainingCamp/camp /enterprise
      /services /tutorials /society /activity/pykxjl /evangelist /evangelist/directory /api-reference /login /register
      /forgot-password /terms /nowhere`),
  }),
  async learner(url) {
    const client = await logIn(url, email);
    const [club] = dataOf(await client.get("/society/universities")).items;
    return {
      client,
      paths: words(`/learn/camp/task /certification/rag/exam /evangelist/application /society/club/${club.id}
        /society/studentVerify /society/applyResult /idea/apply /user/myCollege /user/courseSystem /user/certify
        /user/evaluate /user/myactivity /user/mycertificate /user/company /user/trade?offering=paid-camp /user/order
        /user/coupon /user/profile /user/account`),
    };
  },
  async newcomer(url) {
    const client = await new Client(url).register();
    await examOf(client, "rag").sit();
    return {
      client,
      paths: words("/certification/rag/exam /evangelist?isShow=1 /society/studentVerify /user/myCollege"),
    };
  },
  administrator: async (url) => ({
    client: await logIn(url, adminEmail),
    paths: screens.map(({ name }) => `/admin/${name}`),
  }),
};

const mainPages =
  /^\/($|course\/|learn\/|certification|certificate\/|user\/myCollege|register|enterprise|nowhere|evangelist)/;
const looks = ["zh", "en"].flatMap((language) => [1280, 768, 390].map((width) => ({ language, width })));
/** With a folder named here, every page is checked and photographed in every look. */
const album = process.env.TOUR_PICTURES;

const manyTabs = /^\/admin\/(applications|settings)/;

/** The pages that most people use get a wide and a narrow look, and each other page one look in turn. */
function looksOf(path, index) {
  if (album) return looks;
  if (manyTabs.test(path)) return [{ language: "en", width: 390 }];
  return mainPages.test(path)
    ? [
        { language: "en", width: 1280 },
        { language: "zh", width: 390 },
      ]
    : [looks[index % looks.length]];
}

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** The sum of the page's layout shifts. Up to 0.1 counts as good in Core Web Vitals. */
function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}

async function faultsOf(page) {
  const shift = await page.evaluate(layoutShift);
  const { violations } = await new AxeBuilder({ page, axeSource })
    // Otherwise each check opens a second page and loads axe there too.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
    ...(overflow > 0 ? [`scrolls ${overflow} px sideways`] : []),
    ...(shift > 0.1 ? [`jumps by ${shift.toFixed(2)} as it loads`] : []),
  ];
}

for (const [role, plan] of Object.entries(tours))
  test(`each of the ${role}'s pages fits its window and holds still, and axe finds no fault`, async ({
    page,
    context,
    site,
  }) => {
    test.setTimeout(album ? 1_800_000 : 400_000);
    const { client, paths } = await plan(site.url);
    if (client) await shareLogin(client, context);
    const faults = [];
    for (const [index, path] of paths.entries())
      for (const { language, width } of looksOf(path, index)) {
        await page.setViewportSize({ width, height: 844 });
        const address = `${path}${path.includes("?") ? "&" : "?"}lang=${language}`;
        const response = await page.goto(address, { waitUntil: "networkidle" });
        expect(response.status(), path).toBe(path === "/nowhere" ? 404 : 200);
        faults.push(...(await faultsOf(page)).map((fault) => `${address} at ${width}: ${fault}`));
        const name = `${role}${path.replace(/\W+/g, "-")}-${language}-${width}`;
        if (album) await page.screenshot({ path: `${album}/${name}.png`, fullPage: true });
      }
    expect(faults).toEqual([]);
  });

test("each list shows the price of what costs money", async ({ page }) => {
  await page.goto("/trainingCamp");
  await expect(page.getByRole("listitem").filter({ hasText: "paid-camp" })).toContainText("¥50");
  await page.goto("/course/courseList");
  await expect(page.getByRole("listitem").filter({ hasText: "课程 paid" })).toContainText("¥99");
});

test("a question before a removal takes the focus, and gives it back", async ({ page, context, site }) => {
  await shareLogin(await logIn(site.url, adminEmail), context);
  await page.goto("/admin/camps?lang=en");
  const remove = page.getByRole("cell").getByRole("button", { name: "Remove" });
  await remove.press("Enter");
  const cancel = page.getByRole("button", { name: "Cancel" });
  await expect(cancel).toBeFocused();
  await expect(cancel).toHaveAccessibleDescription(/^Remove .*\?/);
  await page.keyboard.press("Enter");
  await expect(remove).toBeFocused();
});
