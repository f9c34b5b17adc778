import { eq, sql } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { users } from "~/features/accounts/tables";
import { applications } from "~/features/applications/tables";
import { certificates } from "~/features/certificates/tables";
import { jobs } from "~/platform/jobs/tables";
import { apply, decide } from "../support/applicant";
import { auditInWords } from "../support/audit";
import { examOf } from "../support/candidate";
import { dataOf } from "../support/client";
import { collegeForTests } from "../support/college";
import { certificationPack, coursePack, writePack } from "../support/packs";
import { exported, withRole } from "../support/staff";

const college = collegeForTests();
let admin;

beforeAll(async () => {
  admin = await college.admin();
  await college.import(certificationPack("rag"));
  await college.import(coursePack("speech"));
  await college.import(
    writePack({
      "college.yaml": "kind: camp\nslug: camp\ntitle: 营\n",
      "chapters/01-a.md": "---\nhomework: 题\n---\n# 甲\n",
    }),
  );
});

async function studying(slug, chapters, client) {
  client ??= await college.learner();
  dataOf(await client.post(`/course/${slug}/signup`));
  for (const chapterId of chapters) dataOf(await client.post(`/course/${slug}/chapter-study`, { chapterId }));
  return client;
}

test("the funnel counts people once at each step", async () => {
  const funnel = async (query) => dataOf(await admin.get("/admin/statistics/funnel", query));
  const counts = async (query) =>
    Object.fromEntries((await funnel(query)).steps.map(({ step, people }) => [step, people]));
  expect(Object.values(await counts())).toEqual([1, 0, 0, 0, 0, 0, 0]);

  async function fail(client) {
    const exam = examOf(client, "rag");
    dataOf(await exam.submit((await exam.sit()).attemptId, {}));
  }
  const both = ["intro", "deep"];
  await college.learner(); // A only registers.
  await studying("rag", []); // B only signs up.
  await studying("speech", ["deep"], await studying("rag", ["intro"])); // C does half of two, and finishes neither.
  await studying("speech", both); // D finishes the course.
  await fail(await studying("rag", both)); // E finishes and fails.
  const [f, g] = [await studying("rag", both), await studying("rag", both)];
  await fail(f); // F passes at the second try. G passes, and loses the certificate.
  for (const client of [f, g]) {
    await examOf(client, "rag").pass();
    dataOf(await examOf(client, "rag").receive("张三"));
  }
  await college.site.db
    .update(certificates)
    .set({ revokedAt: new Date() })
    .where(eq(certificates.userId, g.user.uid));

  const [rag, speech] = (await funnel()).offerings;
  expect(await counts()).toEqual({
    registered: 8,
    signedUp: 6,
    studying: 5,
    finished: 4,
    sat: 3,
    passed: 2,
    certified: 1,
  });
  expect(await counts({ offering: rag.id })).toEqual({
    signedUp: 5,
    studying: 4,
    finished: 3,
    sat: 3,
    passed: 2,
    certified: 1,
  });
  expect(await counts({ offering: speech.id })).toEqual({ signedUp: 2, studying: 2, finished: 1 });
  expect((await admin.get("/admin/statistics/funnel", { offering: admin.user.uid })).status).toBe(404);
});

test("each role sees its own queues, which sort and export", async () => {
  const [b, a, c] = [
    await college.learner({ nickname: "b" }),
    await college.learner({ nickname: "a" }),
    await college.learner(),
  ];
  dataOf(await apply(b, { name: "Bo" }));
  await college.site.db.update(applications).set({ dueOn: "2020-01-01" });
  dataOf(await apply(a, { name: "An" }));
  dataOf(await decide(admin, dataOf(await apply(c, { name: "Cy" })).id, "approve"));
  dataOf(
    await c.post("/evangelists/me/contributions", { kind: "talk", title: "讲座", madeOn: "2025-05-01" }),
  );
  for (const client of [b, a])
    dataOf(
      await (
        await studying("camp", [], client)
      ).post("/course/camp/homework", { chapterId: "a", text: "作业" }),
    );
  dataOf(await a.post("/course/camp/questions", { chapterId: "a", body: "为什么？" }));

  const waiting = async (role) => dataOf(await (await withRole(college, admin, role)).get("/admin/overview"));
  expect(await waiting("reviewer")).toEqual([
    { kind: "applications", count: 2, overdue: 1 },
    { kind: "contributions", count: 1 },
  ]);
  expect(await waiting("mentor")).toEqual([
    { kind: "homework", count: 2 },
    { kind: "questions", count: 1 },
  ]);
  expect(await waiting("editor")).toEqual([{ kind: "questions", count: 1 }]);
  expect(await waiting("finance")).toEqual([
    { kind: "inquiries", count: 0, overdue: 0 },
    ...["transfers", "owed", "invoices", "unpayable"].map((kind) => ({ kind, count: 0 })),
  ]);

  const items = async (list, sort) => dataOf(await admin.get(`/admin/${list}`, { sort })).items;
  expect(await items("applications", "-name")).toMatchObject([
    { name: "Cy" },
    { name: "Bo" },
    { name: "An" },
  ]);
  expect(await exported(admin, "/admin/applications", { sort: "name" })).toMatchObject([
    { 姓名: "An" },
    { 姓名: "Bo" },
    { 姓名: "Cy" },
  ]);
  expect((await items("homework", "learner")).map(({ learner }) => learner.nickname)).toEqual(["a", "b"]);
  expect(await exported(admin, "/admin/homework", { sort: "-handedIn" })).toMatchObject([
    { 学员: "a" },
    { 学员: "b" },
  ]);
  dataOf(await decide(admin, (await items("applications", "name"))[0].id, "approve"));
  expect(await exported(admin, "/admin/evangelists", { sort: "waiting" })).toMatchObject([
    { 姓名: "An" },
    { 姓名: "Cy", 待确认贡献: "1" },
  ]);
});

test("registrations fall on the site's days, empty ones included", async () => {
  const times = ["03-06T15:59:59", "03-06T16:00:00", "03-07T15:59:59", "03-08T16:00:00"];
  await college.site.db
    .insert(users)
    .values(times.map((time) => ({ nickname: "某人", createdAt: new Date(`2020-${time}Z`) })));
  const before = college.site.now();
  college.setTime("2020-03-08T17:00:00Z");
  const reply = await admin.get("/admin/statistics/registrations", { days: 3 });
  college.setTime(before);
  expect(dataOf(reply)).toEqual([
    { day: "2020-03-07", count: 2 },
    { day: "2020-03-08", count: 0 },
    { day: "2020-03-09", count: 1 },
  ]);
});

test("failed mail is listed without its text, and is retried or discarded", async () => {
  const failed = (to, failedAt = new Date()) => ({
    kind: "mail.send",
    payload: {
      userId: admin.user.uid,
      senderName: "学院",
      to,
      subject: "重设密码",
      text: "/reset-password?code=SECRET",
    },
    runAt: new Date("2999-01-01"),
    tries: 60,
    lastError: "550 blocked /reset-password?code=SECRET by policy",
    failedAt,
  });
  const { db } = college.site;
  const [one, two] = await db
    .insert(jobs)
    .values([failed("one@example.com"), failed("two@example.com"), failed("three@example.com", null)])
    .returning();
  const [recurring] = await db
    .update(jobs)
    .set({ lastError: "disk full" })
    .where(eq(jobs.kind, "accounts.purge"))
    .returning();
  const list = async (query) => dataOf(await admin.get("/admin/jobs", query));

  expect(dataOf(await admin.get("/admin/overview"))).toContainEqual({ kind: "jobs", count: 4 });
  expect(JSON.stringify(await list())).not.toContain("SECRET");
  expect([(await list({ search: "SECRET" })).total, (await list({ state: "failed" })).total]).toEqual([0, 2]);
  expect((await list({ search: "ONE@" })).items).toMatchObject([
    {
      recipient: "one@example.com",
      subject: "重设密码",
      cause: "550 blocked /reset-password?code=… by policy",
      nextTryAt: null,
    },
  ]);

  expect(await exported(admin, "/admin/jobs", { search: "one@" })).toMatchObject([
    { 任务: "发送邮件", 收件人: "one@example.com", 原因: "550 blocked /reset-password?code=… by policy" },
  ]);

  dataOf(await admin.post("/admin/jobs/retry", { id: one.id }));
  await college.mail("one@example.com", /重设密码/);
  expect((await admin.post("/admin/jobs/retry", { id: one.id })).reason).toBe("job_not_found");
  dataOf(await admin.post(`/admin/jobs/${two.id}/discard`));
  expect((await admin.post(`/admin/jobs/${recurring.id}/discard`)).reason).toBe("job_recurs");
  expect(dataOf(await admin.post("/admin/jobs/retry"))).toEqual({ count: 2 });
  await college.mail("three@example.com", /重设密码/);
  expect(dataOf(await admin.get("/admin/audit", { search: "job." })).total).toBe(4);
  expect(await auditInWords(admin, { search: "job." })).toContain("重试后台任务 | 发送邮件");
});

test("a large site's funnel is counted again after five minutes, and says when", async () => {
  const funnel = async () => dataOf(await admin.get("/admin/statistics/funnel"));
  await college.site.db.execute(sql`
    insert into users select (jsonb_populate_record(u, jsonb_build_object(
      'id', gen_random_uuid(), 'email', n || '@many.example.com', 'roles', '{}'))).*
    from users u, generate_series(1, 5000) as n where u.id = ${admin.user.uid}`);
  const first = await funnel();
  await college.learner();
  expect(await funnel()).toEqual(first);
  college.advance(300);
  const later = await funnel();
  expect(later.steps[0].people).toBe(first.steps[0].people + 1);
  expect(Date.parse(later.countedAt) - Date.parse(first.countedAt)).toBeGreaterThanOrEqual(300_000);
});
