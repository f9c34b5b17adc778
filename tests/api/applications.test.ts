import { beforeAll, describe, expect, test } from "vitest";
import { apply, decide, evangelistForm, myApplication, ownFields, uploadPicture } from "../support/applicant";
import { atOnce } from "../support/client";
import { collegeForTests } from "../support/college";

const college = collegeForTests();

test("a visitor gets code 80000, and a learner who has not applied gets null, under either name", async () => {
  const path = "/business-api/form/budaoshi-zhaomubiaodansheng/my";
  expect(await college.visitor().get(path)).toMatchObject({ status: 200, code: 80000, data: null });
  expect(await (await college.learner()).get(path)).toMatchObject({ code: 0, data: null });
  expect((await college.visitor().get("/business-api/form/unknown/my")).reason).toBe("form_not_found");
});

test.each(Object.keys(ownFields))(
  "a %s's form is stored without hidden fields, under the caller's uid",
  async (applicationType) => {
    const client = await college.learner();
    const everyTypes = Object.assign({}, ...Object.values(ownFields));
    const extras = {
      uid: "someone else",
      material: "x",
      organizationName: "x",
      mediaAccountName: "x",
      name: " \u3000李雷",
    };
    await apply(client, { applicationType, ...everyTypes, ...extras });
    const attachments = `${applicationType === "enterprise" ? "company" : applicationType}Attachment`;
    expect((await myApplication(client)).formData).toEqual({
      ...evangelistForm(client.user.email, { applicationType }),
      [attachments]: "[]",
      uid: client.user.uid,
    });
  },
);

describe("a bad form is refused by field", () => {
  let client;
  beforeAll(async () => void (client = await college.learner()));

  test.each([
    [{ name: " " }, "name", "请输入姓名"],
    [{ name: "名".repeat(51) }, "name", "最多 50 个字符"],
    [{ name: "李\r\nBcc: x@example.com" }, "name", "换行"],
    [{ name: "李🦄" }, "name", "🦄"],
    [{ name: { a: 1 } }, "name", "应为文本"],
    [{ email: "" }, "email", "请输入邮箱"],
    [{ email: "a@example.com,b@example.com" }, "email", "请输入有效的邮箱地址"],
    [{ email: `${"a".repeat(39)}@example.com` }, "email", "最多 50 个字符"],
    [{ location: "" }, "location", "请选择"],
    [{ location: "安徽省,合肥市" }, "location", "地区表"],
    [{ location: "安徽省,南京市,玄武区" }, "location", "地区表"],
    [{ developerIdentity: "employed" }, "organizationName", "请输入单位名称"],
    [{ developmentYears: "toString" }, "developmentYears", "只能选择"],
    [{ developerQualification: "字".repeat(2001) }, "developerQualification", "最多 2000 个字符"],
    [{ applicationType: "enterprise", companyName: "司".repeat(100) }, "companyName", "最多 99 个字符"],
    [{ applicationType: "teacher", teacherQualification: "" }, "teacherQualification", "请说明"],
    [{ hasMediaChannel: undefined, mediaAccountName: "号" }, "mediaChannelTypes", "请选择自媒体平台"],
    [{ participationMethods: "live,singing" }, "participationMethods", "只能选择"],
    [{ developerAttachment: "not JSON" }, "developerAttachment", "JSON"],
    [{ developerAttachment: '[{"filename":"a\\u0000","link":"b"}]' }, "developerAttachment", "JSON"],
  ])("case %#", async (changes, field, words) => {
    expect(await apply(client, changes)).toMatchObject({
      status: 400,
      errors: [{ field, message: expect.stringContaining(words) }],
    });
    expect(await myApplication(client)).toBeNull();
  });

  test("and one at every limit is taken, as an object", async () => {
    const formData = evangelistForm(client.user.email, {
      name: "𠮷".repeat(50),
      location: "台湾省",
      developerQualification: "字".repeat(2000),
    });
    expect((await client.post("/business-api/form/evangelist/submit", { formData })).data.status).toBe(
      "pending",
    );
  });
});

test("twenty submissions at once make one application, with a receipt", async () => {
  const client = await college.learner();
  const replies = await atOnce(20, () => apply(client));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  expect((await college.mail(client.user.email, /已收到你的布道师申请/)).link).toBe(
    `${college.url}/evangelist/application`,
  );
});

test("an application cites only its author's files, which then only they and reviewers can read", async () => {
  const [author, other, admin] = [await college.learner(), await college.learner(), await college.admin()];
  const link = await uploadPicture(author);
  const developerAttachment = JSON.stringify([{ filename: "证明（副本） #1.png", link }]);
  expect((await apply(other, { developerAttachment })).code).toBe(200);
  expect(await myApplication(other)).toBeNull();

  expect((await apply(author, { developerAttachment })).data.formData.developerAttachment).toBe(
    developerAttachment,
  );
  const statuses = await Promise.all(
    [author, admin, other, college.visitor()].map(async (one) => (await one.fetch(link)).status < 400),
  );
  expect(statuses).toEqual([true, true, false, false]);
});

test("changes are asked for, made once, and reviewed on a new clock; notes stay internal", async () => {
  college.setTime("2026-09-24T15:59:00Z");
  const [client, admin] = [await college.learner(), await college.admin()];
  const { id, dueOn } = (await apply(client)).data;
  expect(dueOn).toBe("2026-10-15");
  await admin.post(`/admin/applications/${id}/notes`, { note: "内部意见" });
  await decide(admin, id, "request-changes", { note: "{name}，请补充材料" });
  expect((await college.mail(client.user.email, /请补充你的/)).text).toContain("李雷，请补充材料");

  college.advance(120);
  expect((await apply(client, { wechatId: "new" })).data).toMatchObject({
    id,
    status: "pending",
    dueOn: "2026-10-15",
    revision: 2,
  });
  expect((await apply(client)).reason).toBe("already_applied");
  expect((await decide(admin, id, "approve", { revision: 1 })).reason).toBe("application_amended");
  await decide(admin, id, "reject");
  await college.mail(client.user.email, /没有通过审核/);
  const mine = await myApplication(client);
  expect(mine.history.map(({ kind }) => kind)).toEqual([
    "submitted",
    "changes_requested",
    "amended",
    "rejected",
  ]);
  expect(JSON.stringify(mine)).not.toContain("内部意见");
  expect((await apply(client)).status).toBe(409);
});

test("New Year's Day of 2027 is not counted, and staff can enter a notice", async () => {
  college.setTime("2026-12-18T02:00:00Z");
  expect((await apply(await college.learner())).data.dueOn).toBe("2027-01-04");
  await (
    await college.admin()
  ).post("/admin/settings", { calendar: { holidays: ["2027-01-04"], workdays: [] } });
  expect((await apply(await college.learner())).data.dueOn).toBe("2027-01-05");
});
