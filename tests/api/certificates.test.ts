import { extractText } from "unpdf";
import { beforeAll, expect, test } from "vitest";
import { examOf } from "../support/candidate";
import { atOnce } from "../support/client";
import { collegeForTests } from "../support/college";
import { certificationPack } from "../support/packs";

const college = collegeForTests();
const verify = (number) => college.visitor().get(`/certificates/${encodeURIComponent(number)}`);

async function passer(slug = "rag") {
  const exam = examOf(await college.learner(), slug);
  await exam.pass();
  return exam;
}

async function printedText(number) {
  const response = await college.visitor().fetch(`/certificate/${number}/pdf`);
  expect(response.headers.get("content-type")).toBe("application/pdf");
  return (await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true })).text.replace(
    /\s/g,
    "",
  );
}

beforeAll(() => college.import(certificationPack("rag")));

test("only someone who passed receives one", async () => {
  const exam = examOf(await college.learner(), "rag");
  await exam.submit((await exam.sit()).attemptId);
  expect(await exam.receive("张三")).toMatchObject({ status: 403, reason: "exam_not_passed" });
});

test("twenty requests at once give one certificate, which anyone can verify however they type its number", async () => {
  const exam = await passer();
  const replies = await atOnce(20, (index) => exam.receive(`学员${index}`));
  expect(new Set(replies.map(({ data }) => JSON.stringify(data))).size).toBe(1);
  const { number, url, holder } = replies[0].data;
  expect(number).toMatch(/^AIC-\d{4}(-[0-9A-Z]{4}){3}$/);
  expect(url).toBe(`${college.url}/certificate/${number}`);
  expect((await exam.client.get("/user/certificates")).data).toHaveLength(1);

  const { data } = await verify(` ${number.toLowerCase().replaceAll("-", "")} `);
  expect(data).toMatchObject({ number, holder, title: "RAG 工程师认证", status: "valid" });
  expect(JSON.stringify(data)).not.toContain(exam.client.user.uid);
  expect((await verify("AIC-2026-0000-0000-0000")).status).toBe(404);
});

test.each(["𠮷䶮喆", "Ėglė", "欧阳".repeat(25), "<b>&amp;"])("%s is printed whole", async (name) => {
  const { data } = await (await passer()).receive(name);
  expect(await printedText(data.number)).toContain(name);
  const picture = await college.visitor().fetch(`/certificate/${data.number}/png`);
  expect(Buffer.from(await picture.arrayBuffer()).toString("latin1", 1, 4)).toBe("PNG");
});

test("a name that cannot be printed is refused, by character, before issue", async () => {
  const exam = await passer();
  expect((await exam.receive("张三🦄")).errors).toEqual([
    { field: "name", message: expect.stringContaining("🦄 (U+1F984)") },
  ]);
  expect((await exam.receive("张\u202e三")).msg).toContain("U+202E");
  expect((await exam.receive("名".repeat(51))).reason).toBe("name_too_long");
  expect((await exam.receive(" ")).reason).toBe("name_missing");
  expect((await exam.record()).certificate).toBeNull();
});

test("its date is the site's, and editing the offering or the site changes none of its words", async () => {
  await college.import(certificationPack("renamed"));
  college.setTime("2040-12-31T16:30:00Z");
  const exam = await passer("renamed");
  const { data: issued } = await exam.receive("张三");
  await college.import(certificationPack("renamed", {}, { title: "另一个名字", level: "advanced" }));
  await (await college.admin()).post("/admin/settings", { siteName: "别的学院" });
  college.advance(86_400);

  expect((await exam.receive("李四")).data).toEqual(issued);
  expect(issued.number).toContain("AIC-2041-");
  const text = await printedText(issued.number);
  for (const words of ["2041年1月1日", "RAG工程师认证", "初级", "AI学院认证中心", issued.number])
    expect(text).toContain(words);
});

test("a revoked certificate says so at once, and can no longer be downloaded or received anew", async () => {
  const exam = await passer();
  const { number } = (await exam.receive("张三")).data;
  await printedText(number);
  await (await college.admin()).post(`/admin/certificates/${number}/revoke`, { reason: "代考" });
  expect((await verify(number)).data.status).toBe("revoked");
  expect((await college.visitor().fetch(`/certificate/${number}/pdf`)).status).toBe(410);
  expect((await exam.receive("张三")).data).toMatchObject({ number, status: "revoked" });
});
