import { examOf } from "../support/candidate";
import { button, expect, expectLittleScript, test, visit } from "./fixtures";

test("filters live in the address, and an empty list offers a way out", async ({ page }) => {
  const titles = page.getByRole("main").getByRole("heading", { level: 3 });
  await visit(page, "/course/courseList");
  await page.getByRole("checkbox", { name: "高级" }).check();
  await expect(page).toHaveURL("/course/courseList?level=advanced");
  await page.reload();
  await expect(titles).toHaveText(["机器学习入门"]);
  await page.getByRole("link", { name: "语音技术" }).click();
  await page.getByRole("link", { name: "清除筛选" }).click();
  await expect(titles).toHaveCount(2);
});

test("a learner resumes where they left off, and a locked chapter opens on signing up", async ({
  page,
  learner,
}) => {
  await page.goto("/learn/speech/deep");
  await expect(button(page, "标记为已学完")).toBeVisible();
  await expect(button(page, "复制")).toBeVisible();
  await page.goto("/user/myCollege");
  await page.getByRole("link", { name: "继续学习" }).click();
  await expect(page).toHaveURL("/learn/speech/deep");

  await page.goto("/learn/rag/deep");
  await button(page, "免费报名").click();
  await expect(page.getByText("第二章的正文")).toBeVisible();
  await expect(page.locator("main :focus")).toBeVisible();
  expect((await learner.get("/user/learning")).data).toHaveLength(2);
});

for (const [path, inExam] of [
  ["/"],
  ["/course/courseList"],
  ["/learn/speech/deep"],
  ["/certification/rag/exam"],
  ["/certification/rag/exam", true],
]) {
  test(`${path}${inExam ? " with an open attempt" : ""} loads at most 135 KB of script`, async ({
    page,
    learner,
  }) => {
    const exam = examOf(learner, "rag");
    await (inExam ? exam.sit() : exam.signUp());
    await page.goto(path, { waitUntil: "networkidle" });
    if (inExam) await expect(page.getByRole("timer")).toBeVisible();
    await expectLittleScript(page);
  });
}
