import { sql } from "drizzle-orm";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { collegeForTests } from "../support/college";
import { fillSite } from "../support/full-site";
import { knownValues, plausible, spoiled } from "../support/generated-input";

// Embedded, so that every call meets that database even when the other tests run on PostgreSQL.
const college = collegeForTests({ RATE_LIMITS: "off" }, { embedded: true });
const seed = Number(process.env.BAD_INPUT_SEED ?? 1);
const runs = Number(process.env.BAD_INPUT_RUNS ?? 3);
let operations, known, admin, learner;

/** Reading comes first, and what removes a record last, so that the others still find it. */
const turnOf = ({ method, path }) =>
  method === "GET"
    ? 0
    : /delete|remove|revoke|leave|cancel|retire|suspen|close|step-down|roles/.test(path)
      ? 2
      : 1;

beforeAll(async () => {
  ({ admin, learner } = await fillSite(college));
  known = await knownValues(college.site.db, [admin.user.uid, admin.user.email]);
  const { paths } = await admin.get("/openapi.json");
  operations = Object.entries(paths)
    .flatMap(([path, all]) =>
      Object.entries(all).map(([method, one]) => ({ ...one, path, method: method.toUpperCase() })),
    )
    .sort((a, b) => turnOf(a) - turnOf(b));
});

function inputsOf({ method, path, parameters = [], requestBody }, count) {
  const body = Object.values(requestBody?.content ?? {})[0]?.schema ?? {};
  const properties = {
    ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    ...body.properties,
  };
  const required = [
    ...parameters.filter((one) => one.required).map(({ name }) => name),
    ...(body.required ?? []),
  ];
  const subject = known.get(/([\w-]+)\/\{id\}/.exec(path)?.[1] ?? path.split("/").at(-2));
  const here = new Map(known).set("id", subject).set("ids", subject);
  if (path.startsWith("/admin/content/")) here.set("chapterId", known.get("chapters"));
  const inputs = plausible({ type: "object", properties, required }, "", here);
  const draw = (arbitrary, numRuns = count) =>
    fc.sample(arbitrary, {
      seed: seed + operations.findIndex((one) => one.path === path),
      numRuns,
      unbiased: true,
    });
  // A filter or a page number can hide a leak, so a read is also made bare, with each mix of the ids that it needs.
  const readsByIds = method === "GET" && required.every((name) => here.get(name));
  const bare = readsByIds ? draw(inputs, 300).map((input) => JSON.stringify(input, required)) : [];
  if (required.length === 0) bare.push("{}");
  return [
    ...draw(spoiled(inputs, Object.keys(properties))),
    ...draw(inputs).slice(0, 3),
    ...(isStaffs({ path }) ? [] : [...new Set(bare)].map((text) => JSON.parse(text))),
  ];
}

const textOf = (value) => (typeof value === "string" ? value : JSON.stringify(value));

async function send(client, { method, path, servers, requestBody }, input) {
  const rest = { ...input };
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => {
    delete rest[name];
    return encodeURIComponent(textOf(input[name]).slice(0, 600).toWellFormed());
  });
  const address = (servers ? "" : "/proapi") + filled;
  const headers = { "x-requested-with": "XMLHttpRequest" };
  const fields = Object.entries(rest).map(([name, value]) => [name, textOf(value)]);
  if (method === "GET" || servers)
    return client.fetch(
      `${address}?${new URLSearchParams(fields.map(([name, text]) => [name, text.slice(0, 1500)]))}`,
      { method, headers },
    );
  if (!requestBody.content["multipart/form-data"]) {
    // The site is never pointed at another host.
    if (rest.server?.host) rest.server = { ...rest.server, host: "127.0.0.1", port: 1 };
    return client.fetch(address, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(rest),
    });
  }
  const texts = Object.fromEntries(fields.filter(([name]) => name !== "file"));
  const body = await client.formWith(new File([textOf(rest.file)], "表.csv"), texts);
  return client.fetch(address, { method, body });
}

/** Calls each operation as one account, and gives every reply. */
async function drive(chosen, logIn, count) {
  let client = await logIn();
  const replies = [];
  for (const operation of chosen)
    for (const input of inputsOf(operation, count)) {
      const response = await send(client, operation, input);
      const { status } = response;
      replies.push({
        name: `${operation.method} ${operation.path}`,
        input: JSON.stringify(input),
        status,
        text: await response.text(),
      });
      if (
        status === 401 ||
        operation.path === "/login/SSOLogout" ||
        response.headers.getSetCookie().some((one) => one.includes("_session="))
      )
        client = await logIn();
    }
  return replies;
}

const brief = (replies) =>
  replies.map(
    ({ name, input, status, text }) => `${name} ${input.slice(0, 300)}: ${status} ${text.slice(0, 200)}`,
  );
const failures = (replies) => brief(replies.filter(({ status }) => status >= 500));
const succeeded = (replies) =>
  new Set(replies.filter(({ status }) => status < 400).map(({ name }) => name)).size;
const isStaffs = ({ path }) => path.startsWith("/admin");

test("a stranger who has everyone's ids reads nothing private and changes nothing", async () => {
  await college.site.db.execute(
    sql`update homework_submissions set work = work::jsonb || '{"text": "private homework"}'`,
  );
  const { rows } = await college.site.db.execute(sql`
    select email as secret from users union select 'private homework' union select code from coupons where grant_only
    union select password_hash from users
    union select id::text from attempts union select id::text from applications union select id::text from notices
    union select number from orders union select tax_number from invoices union select id::text from homework_submissions
    union select id::text from company_members union select email from company_invitations union select code from sittings`);
  const secrets = rows.map(({ secret }) => secret).filter(Boolean);
  const ownData = async () => ({ ...(await learner.get("/account/data")), exportedAt: null, notices: null });
  const before = await ownData();
  // The stranger's replies rightly add notices, but must mark none as read.
  const noticesRead = async () =>
    (
      await college.site.db.execute(
        sql`select id from notices where user_id = ${learner.user.uid} and read_at is not null order by id`,
      )
    ).rows;
  const readBefore = await noticesRead();

  const stranger = await college.learner();
  const replies = await drive(
    operations.filter((one) => !isStaffs(one)),
    () => college.visitor().logIn(stranger.user.email),
    runs,
  );
  expect(failures(replies)).toEqual([]);
  const leaks = replies.filter(({ input, text }) =>
    secrets.some((secret) => text.includes(secret) && !input.includes(secret)),
  );
  expect(brief(leaks)).toEqual([]);
  const countsOfOthers = replies.filter(
    ({ input, text }) => input === "{}" && text.includes('"items":[]') && /"(total|unread)":[1-9]/.test(text),
  );
  expect(brief(countsOfOthers)).toEqual([]);
  expect(await ownData()).toEqual(before);
  expect(await noticesRead()).toEqual(readBefore);
  expect(succeeded(replies)).toBeGreaterThan(50);
}, 900_000);

test("no input from a learner with records of every kind makes the server fail", async () => {
  const replies = await drive(
    operations.filter((one) => !isStaffs(one)),
    () => college.visitor().logIn(learner.user.email),
    runs,
  );
  expect(failures(replies)).toEqual([]);
  expect(succeeded(replies)).toBeGreaterThan(60);
}, 900_000);

test("nor does any from an administrator", async () => {
  const replies = await drive(operations.filter(isStaffs), college.admin, runs);
  expect(failures(replies)).toEqual([]);
  expect(succeeded(replies)).toBeGreaterThan(140);
}, 900_000);
