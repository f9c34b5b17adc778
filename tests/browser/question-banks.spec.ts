import { answersFrom, workedCsv } from "../support/banks";
import { examOf } from "../support/candidate";
import { Client } from "../support/client";
import { certificationPack } from "../support/packs";
import { adminEmail, button, expect, expectNoSidewaysScroll, launchSite, shareLogin, test } from "./fixtures";

test("an editor imports a bank, adds a question, sets the draw, and regrades a corrected key", async ({
  page,
  context,
}) => {
  const site = await launchSite([certificationPack("bank", { passScore: 90 })]);
  const choose = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "题库.csv", mimeType: "", buffer: Buffer.from(text) });
  try {
    await shareLogin(await new Client(site.url).logIn(adminEmail), context);
    await page.goto(`${site.url}/admin/questions?exam=bank`);
    await button(page, "导入").click();
    await page.getByLabel("替换整个题库").check();
    await choose(workedCsv.replace("选D,C", "选D,F"));
    await expect(page.getByRole("row", { name: /第 3 问/ })).toContainText("答案是 F");
    await expect(button(page, "确认导入")).toBeDisabled();
    await choose(workedCsv);
    await expect(page.getByText("将新增 5 题，修改 0 题，删除 5 题。")).toBeVisible();
    await button(page, "确认导入").click();

    await button(page, "添加题目").click();
    await page.getByLabel("题干", { exact: true }).fill("第 6 问");
    await page.mouse.click(5, 300);
    await button(page, "继续编辑").click();
    await button(page, "保存").click();
    await expect(page.getByLabel("选项 A", { exact: true })).toBeFocused();
    await expect(page.locator(":focus")).toHaveAccessibleDescription("选择题至少要有两个选项。");
    for (const letter of "AB") await page.getByLabel(`选项 ${letter}`, { exact: true }).fill(`选${letter}`);
    await page.getByLabel("B 是正确答案").check();
    await button(page, /保存$/).click();
    await button(page, "抽题规则").click();
    await page.getByLabel("按知识点和题型").check();
    await page.getByLabel("规则 1 的题数").fill("7");
    await button(page, "保存").click();
    await expect(page.getByText("符合条件的题却只有 6 道")).toBeVisible();
    await page.getByLabel("规则 1 的题数").fill("6");
    await button(page, /保存$/).click();
    await expect(page.getByText("每次考试抽 6 道")).toBeVisible();

    const exam = examOf(await new Client(site.url).register({ nickname: "李雷" }), "bank");
    const { attemptId, questions } = await exam.sit();
    await exam.submit(attemptId, answersFrom("ABCDAB", questions));
    await page.setViewportSize({ width: 390, height: 800 });
    await page.getByRole("link", { name: "查看考试质量" }).click();
    await expect(page.getByRole("link", { name: "查看考试质量" })).toBeHidden();
    await page.getByText("第 5 问").click();
    await expect(page.getByRole("figure", { name: "作答分布" })).toContainText("A. 选A1 · 100%");
    await expectNoSidewaysScroll(page);
    await page.getByRole("link", { name: "编辑这道题" }).click();
    await page.getByLabel("A 是正确答案").check();
    await button(page, "保存").click();
    await expect(page.getByRole("row", { name: /李雷/ })).toContainText("85.7 → 100转为通过");
    await button(page, "确认重新评分").click();
    await expect(page.getByText("已重新评分，1 份答卷的分数有变化")).toBeVisible();
    expect((await exam.record()).passed).toBe(true);
  } finally {
    await site.stop();
  }
});
