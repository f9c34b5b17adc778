import { readFileSync } from "node:fs";
import { examOf } from "../support/candidate";
import { Client, dataOf, newEmail } from "../support/client";
import { outboxMail } from "../support/mail";
import { adminEmail, button, expect, expectNoSidewaysScroll, shareLogin, test, visit } from "./fixtures";

test("a company goes from an inquiry to an exported report", async ({ page, context, site }) => {
  const [managerEmail, workEmail] = [newEmail(), newEmail()];
  const dialog = page.getByRole("dialog");

  await visit(page, "/enterprise");
  await button(page, "咨询企业方案").first().click();
  await dialog.getByLabel("企业名称").fill("甲乙科技");
  await dialog.getByLabel("联系人").fill("王经理");
  await dialog.getByLabel("工作邮箱").fill(managerEmail);
  await dialog.getByRole("radio", { name: "20 人以内" }).check();
  await button(dialog, /提\s?交/).click();
  await expect(page.getByText("咨询已收到").first()).toBeVisible();

  const admin = await new Client(site.url).logIn(adminEmail);
  await shareLogin(admin, context);
  await page.goto("/admin/applications");
  await button(page, "王经理").click();
  await button(page, /^通\s?过$/).click();
  await button(page, /确认通过/).click();
  await expect(dialog.getByLabel("企业名称")).toHaveValue("甲乙科技");
  const fromInquiry = page.url();
  await dialog.getByRole("combobox", { name: "学习内容" }).fill("RAG");
  await expect(page.getByTitle("RAG 工程师认证")).toBeVisible();
  await page.keyboard.press("Enter");
  await dialog.getByRole("textbox", { name: "席位" }).fill("2");
  await button(dialog, /保\s?存/).click();
  await expect(page.getByText("RAG 工程师认证 0 / 2")).toBeVisible();
  await page.goto(fromInquiry);
  await expect(button(page, "暂停服务")).toBeVisible();

  const manager = await new Client(site.url).register({ email: managerEmail });
  dataOf(await admin.post(`/admin/users/${manager.user.uid}/confirm-email`));
  await shareLogin(manager, context);
  await page.goto("/user/myCollege");
  await page.getByRole("link", { name: "我的企业" }).click();
  await page.getByRole("tab", { name: "邀请" }).click();
  await button(page, "导入名单").click();
  const buffer = Buffer.from(`姓名,邮箱,部门\n张三,${workEmail},研发`);
  await page.locator("input[type=file]").setInputFiles({ name: "名单.csv", mimeType: "text/csv", buffer });
  await button(page, "发送邀请").click();

  const learner = await new Client(site.url).register();
  await shareLogin(learner, context);
  await page.goto((await outboxMail(site.env.DATA_DIR, workEmail, /邀请/)).link);
  await expect(page.getByRole("heading", { name: "企业看不到" })).toBeVisible();
  await button(page, "接受邀请").click();
  await expect(page.getByText("企业还没有给你安排学习")).toBeVisible();

  await shareLogin(manager, context);
  await page.goto("/user/company?tab=people");
  await page.getByRole("checkbox", { name: "选择 张三" }).check();
  await button(page, "分配学习").click();
  await dialog.getByLabel("截止日期").fill("2099-01-01");
  await button(page, "确认分配").click();
  await expect(page.getByText("已用 1 / 2 个席位")).toBeVisible();
  expect((await learner.page("/user/myCollege")).html).toContain("2099 年 1 月 1 日 23:59");

  const exam = examOf(learner, "rag");
  await exam.pass();
  dataOf(await exam.receive("张三"));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("tab", { name: "学习报表" }).click();
  await expect(page.getByRole("row", { name: /张三.*已完成.*证书有效/ })).toBeVisible();
  await expectNoSidewaysScroll(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "导出 CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    new RegExp(`张三,${workEmail},研发,RAG 工程师认证,.*已完成,0,100,.*有效`),
  );
});
