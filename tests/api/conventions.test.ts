import { expect, test } from "vitest";
import { apiRoutes } from "~/app/server/registry";
import { auditEvents } from "~/platform/audit/tables";
import { newEmail, password } from "../support/client";
import { collegeForTests } from "../support/college";

const college = collegeForTests();
const account = () => ({ email: newEmail(), password, nickname: "学员" });
const postRaw = (body, type = "application/json", init = {}) =>
  college
    .visitor()
    .call("/login/register", { method: "POST", body, headers: { "content-type": type }, ...init });

test("a form needs the token of its own browser", async () => {
  const client = college.visitor();
  const { data: foreign } = await college.visitor().get("/api/csrfToken");
  await client.get("/api/csrfToken");
  for (const token of [{}, { [foreign.name]: foreign.value }]) {
    const reply = await client.call("/login/register", {
      method: "POST",
      body: new URLSearchParams({ ...account(), ...token }),
    });
    expect(reply).toMatchObject({ status: 403, code: 200, reason: "csrf_token_invalid" });
  }
  expect(await client.postForm("/login/register", { ...account(), nickname: "2026" })).toMatchObject({
    code: 0,
    msg: "",
    data: { nickname: "2026" },
  });
});

test("a multipart form is read too", async () => {
  const client = college.visitor();
  const { data: token } = await client.get("/api/csrfToken");
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...account(), [token.name]: token.value }))
    body.set(name, value);
  expect((await client.call("/login/register", { method: "POST", body })).data.nickname).toBe("学员");
});

test.each([
  { origin: "https://example.com" },
  { origin: "null" },
  { origin: "http://127.0.0.1:1" },
  { "sec-fetch-site": "same-site" },
  { "sec-fetch-site": "cross-site" },
])("JSON is refused with %o", async (headers) => {
  expect(await college.visitor().post("/login/register", account(), headers)).toMatchObject({
    status: 403,
    reason: "cross_origin",
  });
});

test("JSON is taken from the site itself", async () => {
  const headers = { origin: college.url, "sec-fetch-site": "same-origin" };
  expect((await college.visitor().post("/login/register", account(), headers)).code).toBe(0);
});

test.each([
  ["{", 400, "malformed_body"],
  ["[]", 400, "malformed_body"],
  [Buffer.from('{"nickname":"\xd6\xd0"}', "latin1"), 400, "malformed_body"],
  ['{"nickname":"a\\u0000"}', 400, "invalid_text"],
  ['{"nickname":"a\\ud800"}', 400, "invalid_text"],
  [`{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, 400, "nested_too_deeply"],
  ['{"email":5}', 400, "invalid_input"],
  [JSON.stringify({ nickname: "x".repeat(2 ** 20) }), 413, "body_too_large"],
])("bad body %# is refused with its cause", async (body, status, reason) => {
  expect(await postRaw(body)).toMatchObject({ status, code: 200, reason });
});

test("a chunked body is held to the same limit, and plain text is not guessed at", async () => {
  const chunks = ReadableStream.from(Array(17).fill(new Uint8Array(65_536).fill(32)));
  expect((await postRaw(chunks, "application/json", { duplex: "half" })).status).toBe(413);
  expect((await postRaw(JSON.stringify(account()), "text/plain")).status).toBe(415);
});

test("every route that needs a login says 401, and every staff route says 403 to a learner", async () => {
  const learner = await college.learner();
  const guarded = apiRoutes.filter(({ access, path }) => access !== "anyone" || path.startsWith("/admin"));
  expect(guarded.length).toBeGreaterThan(10);
  for (const { method, path } of guarded) {
    const ask = (client) => client[method.toLowerCase()](path.replace(/\{\w+\}/g, "x"));
    expect(await ask(college.visitor()), path).toMatchObject({
      status: 401,
      code: 101,
      msg: "尚未登录，请重新登录",
    });
    if (path.startsWith("/admin")) expect((await ask(learner)).status, path).toBe(403);
  }
});

test("the description covers every route, with the limits that it enforces", async () => {
  const { paths } = await college.visitor().get("/openapi.json");
  for (const { method, path } of apiRoutes) expect(paths[path][method.toLowerCase()].summary).toBeTruthy();
  const { requestBody } = paths["/business-api/engineer-cert/{id}/save-answer"].post;
  const { schema } = requestBody.content["application/json"];
  expect(schema.required).toEqual(expect.arrayContaining(["attemptId", "questionId", "seq"]));
  expect(schema.properties.seq).toMatchObject({ type: "integer", minimum: 0 });
});

test("settings change one at a time, show at once, and are audited", async () => {
  const admin = await college.admin();
  const visitor = college.visitor();
  expect((await visitor.get("/courseactive/back")).data).toBeNull();
  const friend = { name: "友站", url: "https://example.com/" };
  await admin.post("/admin/settings", { friendlyLinks: [friend], siteName: "2026" });
  await admin.postForm("/admin/settings", {
    campaign: JSON.stringify({ name: "活动", url: "/certification" }),
  });
  expect((await visitor.get("/college/friendly")).data).toEqual([friend]);
  expect((await visitor.get("/courseactive/back")).data.name).toBe("活动");
  expect((await admin.get("/admin/settings")).data.siteName).toBe("2026");
  expect((await admin.post("/admin/settings", { campaign: null })).data.campaign).toBeNull();

  for (const bad of [
    { campaign: { name: "x", url: "javascript:alert(1)" } },
    { siteNmae: "x" },
    { siteName: "🙂" },
  ]) {
    expect((await admin.post("/admin/settings", bad)).reason).toBe("invalid_input");
  }
  const events = (await college.site.db.select().from(auditEvents)).filter(
    ({ action }) => action === "settings.change",
  );
  expect(events.map(({ actorId }) => actorId)).toEqual(Array(3).fill(admin.user.uid));
});
