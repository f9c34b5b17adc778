import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client";
import { freshEnvironment, scratchFolder } from "../support/environment";
import { certificationPack, coursePack, picture, questionsCsv, writePack } from "../support/packs";
import { aicollege, startServer } from "../support/process";
import { readPack } from "../../src/features/packs/reading/read-pack";

async function site(settings) {
  const { env, discard } = await freshEnvironment(settings);
  onTestFinished(discard);
  return env;
}

async function run(env, ...command) {
  const result = await aicollege(env, ...command);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** All that an import stores. */
async function contentOf(folder, slug) {
  const { offering, chapters, exam, media } = (await readPack(folder, { slug })).value;
  const questions = exam?.questions.map((question) => ({ points: 1, ...question }));
  return { offering, chapters, rules: exam?.rules, questions, media: media.map(({ key }) => key) };
}

const awkwardQuestions = `${questionsCsv}填空题,"甲____，""乙""\n____",,,,a\\;b|c\\ ;d\\|e,,\n数值题,=1/10^7,,,,1e-7,,\n`;

const sources = {
  certification: () =>
    certificationPack(
      "trip",
      { duration: "90s", draw: 3, cooldown: "2d" },
      { price: 19.99, summary: "null" },
      { "questions.csv": awkwardQuestions },
    ),
  camp: () =>
    coursePack("trip", { kind: "camp", camp: { starts: "2027-07-01", ends: "2027-08-15", seats: 20 } }),
  repository: () =>
    writePack({
      "_toctree.yml":
        "- title: 1. 输入/输出\n  sections:\n  - {local: 乙, title: 第二}\n  - {local: 章/甲 一, title: 第一}",
      "乙.mdx": "<Tip>\n\n\\(x^2\\) [甲](章/甲%20一)\n\n</Tip>\n",
      "章/甲 一.ipynb": JSON.stringify({
        cells: [
          { cell_type: "markdown", source: "![图](../图/示意%20图.svg)" },
          { cell_type: "code", source: "plot()", outputs: [{ data: { "image/png": "AAAA" } }] },
        ],
      }),
      "图/示意 图.svg": picture,
    }),
};

test.each(Object.keys(sources))(
  "a draft %s comes out of the database as it went in",
  async (kind) => {
    const env = await site();
    const source = sources[kind]();
    const folder = join(scratchFolder(), "new", "pack");
    await run(env, "import", source, "--slug", "trip");
    await run(env, "export", "trip", folder);
    expect(await contentOf(folder)).toEqual(await contentOf(source, "trip"));
  },
  60_000,
);

test("importing an export leaves a published repository's pages and chapter ids as they were", async () => {
  const env = await site();
  async function look() {
    const server = await startServer(env);
    try {
      const client = new Client(server.url);
      const { data } = await client.get("/course/trip/chapters");
      const pages = await Promise.all(data.map(({ url }) => client.page(url)));
      return { data, lessons: pages.map(({ html }) => /<main[^]*<\/main>/.exec(html)[0]) };
    } finally {
      await server.stop();
    }
  }
  await run(env, "import", sources.repository(), "--slug", "trip", "--publish");
  const before = await look();
  expect(before.data).toHaveLength(2);
  const folder = scratchFolder();
  await run(env, "export", "trip", folder);
  expect((await run(env, "import", folder)).stdout).toContain("Updated trip");
  expect(await look()).toEqual(before);
}, 90_000);

test("export refuses a folder in use and an unknown slug; the first import warns of the starter content", async () => {
  const env = await site({ STARTER_CONTENT: "on" });
  expect((await run(env, "import", coursePack("one"))).stderr).toContain("starter content");
  expect((await run(env, "import", coursePack("two"))).stderr).not.toContain("starter content");
  const folder = writePack({ "college.yaml": "mine" });
  expect(await aicollege(env, "export", "one", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not an empty folder"),
  });
  expect(readdirSync(folder)).toEqual(["college.yaml"]);
  expect(readFileSync(join(folder, "college.yaml"), "utf8")).toBe("mine");
  expect((await aicollege(env, "export", "none", scratchFolder())).stderr).toContain(
    "No offering has the slug none",
  );
}, 60_000);
