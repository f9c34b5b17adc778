import { approved, askVerification, nextYear } from "../support/campus";
import { Client } from "../support/client";
import { sample } from "../support/uploads";
import { adminEmail, button, expect, expectNoSidewaysScroll, shareLogin, test, visit } from "./fixtures";

test("a student is verified, registers their university and leads its club, and another joins", async ({
  page,
  context,
  site,
  learner,
}) => {
  const admin = await new Client(site.url).logIn(adminEmail);
  const link = (name) => page.getByRole("link", { name });
  const field = (label) => page.getByLabel(label, { exact: true });
  async function submitAndApprove(form) {
    await button(page, /提\s?交/).click();
    await expect(page.getByText("我们正在审核")).toBeVisible();
    await expect(page.locator("main h2:focus")).toBeVisible();
    await approved(admin, learner.get(`/business-api/form/${form}/my`));
  }

  await visit(page, "/society/groupLeaderRegist");
  await link("去认证").click();
  await field("姓名").fill("韩梅梅");
  await field("学校").fill("示例大学（东区）");
  await page.reload();
  await expect(field("学校")).toHaveValue("示例大学（东区）");
  await field("专业").fill("软件工程");
  await field("毕业年份").fill(String(nextYear));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "学生证.png", mimeType: "image/png", buffer: sample("png") });
  await expect(link(/学生证/).last()).toHaveAttribute("href", /\/files\//);
  await submitAndApprove("student-verify");

  await visit(page, "/society/groupLeaderRegist");
  await link("去入驻").click();
  await expect(field("高校名称")).toHaveValue("示例大学（东区）");
  await field("姓名").fill("韩梅梅");
  await field("所在地区").fill("蜀山");
  // A click that lands while the list is still sliding open is ignored.
  await expect(async () => {
    await page.getByText(/安徽省.*合肥市.*蜀山区/).click({ timeout: 5000 });
    await expect(field("所在地区")).toHaveValue("", { timeout: 2000 });
  }).toPass();
  await field("联系人").fill("王老师");
  await page.getByRole("radio", { name: "教师" }).check();
  await field("联系方式").fill("wang_wx");
  await submitAndApprove("university-regist");

  await visit(page, "/society/applyResult");
  await link("去申请").click();
  await field("社团名称").fill("东区创学社");
  await field("社团简介").fill("每周一起读一章。");
  await field("活动计划").fill("先学语音识别。");
  await submitAndApprove("group-leader");
  await link("进入我的社团").click();
  await link("东区创学社").click();
  await button(page, "发布公告").click();
  await field("标题").fill("周五见面会");
  await button(page, "发布公告").click();
  await expect(page.getByRole("heading", { name: "周五见面会" })).toBeVisible();

  const classmate = await new Client(site.url).register({ nickname: "小李" });
  await approved(admin, askVerification(classmate, "示例大学 (东区)"));
  await shareLogin(classmate, context);
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "/society");
  await field("校名、社团或城市").fill("合肥");
  await page.locator("#directory").getByRole("button", { name: "搜索" }).click();
  await expect(page).toHaveURL(/search=/);
  await expectNoSidewaysScroll(page);
  await link(/东区创学社/).click();
  await expect(page.getByText("公告只对成员开放")).toBeVisible();
  await button(page, "加入社团").click();
  await expect(page.getByRole("heading", { name: "周五见面会" })).toBeVisible();

  await shareLogin(learner, context);
  await page.reload();
  await expect(page.getByText("小李")).toBeVisible();
  await expectNoSidewaysScroll(page);
});
