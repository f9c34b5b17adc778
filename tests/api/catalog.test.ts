import { beforeAll, describe, expect, test } from "vitest";
import { collegeForTests } from "../support/college";
import { certificationPack, coursePack } from "../support/packs";

const college = collegeForTests();
const list = async (query) => (await college.visitor().get("/course/list", query)).data;
const slugs = async (query) => (await list(query)).items.map(({ slug }) => slug);

beforeAll(async () => {
  await college.import(
    coursePack("mention", {
      title: "音频处理",
      summary: "为语音识别准备数据。",
      tags: ["语音技术"],
      hours: 12,
    }),
  );
  await college.import(
    coursePack("speech", { title: "语音识别入门", tags: ["语音技术"], level: "beginner", hours: 8 }),
  );
  const chapter = { "chapters/03-more.md": "# 梯度下降\n\n正文。\n" };
  await college.import(
    coursePack("ml", { title: "机器学习入门", tags: ["机器学习"], level: "advanced", hours: 2 }, chapter),
  );
  await college.import(certificationPack("rag"));
  await college.import(coursePack("draft", { title: "语音草稿" }), false);
  for (let index = 0; index < 11; index++) await college.import(coursePack(`filler-${index}`, { hours: 20 }));
});

describe("the list", () => {
  test("holds published courses, twelve to a page", async () => {
    expect(await list()).toMatchObject({ total: 14, items: { length: 12 } });
    expect(await slugs({ page: 2 })).toEqual(["filler-9", "filler-10"]);
    expect(await slugs({ page: 3 })).toEqual([]);
    expect((await college.visitor().get("/course/draft/chapters")).status).toBe(404);
  });

  test("filters and sorts", async () => {
    const { data: tags } = await college.visitor().get("/course/courseMap");
    expect(tags).toEqual([
      { id: "语音技术", name: "语音技术", count: 2 },
      { id: "机器学习", name: "机器学习", count: 1 },
    ]);
    expect(await slugs({ tag: tags[0].id, search: "", level: "", sort: "", page: "" })).toEqual([
      "mention",
      "speech",
    ]);
    expect(await slugs({ level: "beginner,advanced", sort: "shortest" })).toEqual(["ml", "speech"]);
    expect(await slugs({ hours: "medium" })).toEqual(["speech"]);
    expect((await slugs({ sort: "newest" }))[0]).toBe("filler-10");
    expect((await college.visitor().get("/course/list", { page: "0" })).errors[0].field).toBe("page");
  });
});

describe("search", () => {
  test.each([
    ["语音", ["speech", "mention"]],
    ["识别", ["speech", "mention"]],
    ["yuyin", ["speech", "mention"]],
    ["yu yin", ["speech", "mention"]],
    ["yu'yin", ["speech", "mention"]],
    ["yysb", ["speech"]],
    ["ＲＡＧ", ["rag"]],
    ["rag认证", ["rag"]],
    ["机器入门", ["ml"]],
    ["梯度", ["ml"]],
    ["大模型", ["rag"]],
    ["机器猫", []],
    ["uyin", []],
    ["%", []],
  ])("%s finds %o", async (search, expected) => {
    expect(await slugs({ search })).toEqual(expected);
  });

  test("marks what matched, in the text as it was written", async () => {
    const marked = (pieces) => pieces.map(({ text, match }) => (match ? `[${text}]` : text)).join("");
    const first = async (search) => (await list({ search })).items[0].highlights;
    expect(marked((await first("机器入门")).title)).toBe("[机器]学习[入门]");
    expect(marked((await first("yysb")).title)).toBe("[语音识别]入门");
    expect(marked((await first("ｒａｇ")).title)).toBe("[RAG] 工程师认证");
    expect((await first("tidu")).chapters.map(({ url, title }) => [url, marked(title)])).toEqual([
      ["/learn/ml/more", "[梯度]下降"],
    ]);
  });
});
