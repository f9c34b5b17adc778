import { beforeAll, expect, test } from "vitest";
import { readPack } from "~/features/packs/server";
import { collegeForTests } from "../support/college";
import { coursePack } from "../support/packs";

const college = collegeForTests();
const pack = "tests/fixtures/exercises";
const path = "/course/frames/exercise-draft";
const save = (client, code, exerciseId = "split-frames") =>
  client.post(path, { chapterId: "split", exerciseId, code });
const read = (client) => client.get(`${path}?chapterId=split&exerciseId=split-frames`);

beforeAll(() => college.import(pack));

test("a draft belongs to one account, outlives an import, and can be empty or removed", async () => {
  const [writer, other] = [await college.learner(), await college.learner()];
  await save(writer, "first");
  await save(writer, " print('𠮷')\n");
  await college.import(pack);
  expect((await read(writer)).data).toEqual({ code: " print('𠮷')\n" });
  expect((await read(other)).data).toEqual({ code: null });
  for (const code of ["", "null", null]) {
    await save(writer, code);
    expect((await read(writer)).data).toEqual({ code });
  }
});

test("a draft needs a login, an exercise that exists and a modest size", async () => {
  const client = await college.learner();
  expect((await save(college.visitor(), "x")).status).toBe(401);
  expect((await read(college.visitor())).status).toBe(401);
  expect((await save(client, "x", "split")).status).toBe(404);
  expect((await save(client, "x".repeat(20_001))).status).toBe(400);
});

test("a malformed block is a fault with its file and line, counting the front matter", async () => {
  const chapter = "---\nminutes: 5\n---\n# 题\n\n:::practice\n问题\n";
  expect(await readPack(coursePack("broken", {}, { "chapters/03-bad.md": chapter }))).toMatchObject({
    faults: [{ file: "chapters/03-bad.md", line: 6, reason: "block_unclosed" }],
  });
});

test("of Pyodide's package, only the files that the worker needs are served", async () => {
  const policy = (await fetch(`${college.url}/python/worker.js`)).headers.get("content-security-policy");
  const [folder] = policy.match(/\/python\/[\d.]+\//);
  const wasm = await fetch(`${college.url}${folder}pyodide.asm.wasm`);
  expect(Object.fromEntries(wasm.headers)).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
  });
  await wasm.body.cancel();
  expect((await fetch(`${college.url}${folder}console.html`)).status).toBe(404);
});
