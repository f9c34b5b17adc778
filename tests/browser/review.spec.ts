import { apply, png } from "../support/applicant";
import { Client } from "../support/client";
import { freePort } from "../support/environment";
import { startSmtp } from "../support/mail";
import { attachmentName, field, fillForm, submitForm } from "./applying";
import { adminEmail, button, expect, launchSite, shareLogin, test } from "./fixtures";

const pick = (page, name) =>
  page.locator(".ant-select-dropdown:visible").getByText(name, { exact: true }).click();

test("an application goes through changes and approval to an invitation, and on to life as an evangelist", async ({
  page,
  context,
  browser,
}) => {
  test.slow();
  const smtpPort = await freePort();
  const smtp = await startSmtp(smtpPort);
  const site = await launchSite([], { SMTP_URL: `smtp://127.0.0.1:${smtpPort}` });
  const office = await browser.newContext();
  try {
    const learner = await new Client(site.url).register();
    await shareLogin(learner, context);
    await page.goto(`${site.url}/evangelist?isShow=1`);
    await fillForm(page, "developer", { name: "李雷", email: "lilei@example.com" });
    await submitForm(page);
    await smtp.mail("lilei@example.com", /已收到/);
    expect((await learner.page("/admin")).status).toBe(403);

    await shareLogin(await new Client(site.url).logIn(adminEmail), office);
    const staff = await office.newPage();
    await staff.goto(`${site.url}/admin`);
    await staff.getByRole("link", { name: "1 待审核的申请" }).click();
    await button(staff, "李雷").click();
    await button(staff, `预览 ${attachmentName}`).click();
    await expect(staff.getByRole("img", { name: attachmentName })).toHaveJSProperty("naturalWidth", 1);
    await staff.getByRole("textbox", { name: "内部备注" }).fill("材料偏少");
    await button(staff, "添加备注").click();
    await expect(staff.getByRole("listitem").getByText("材料偏少")).toBeVisible();
    await button(staff, "要求补充").click();
    await staff.getByLabel("给申请人的回复").fill("谢谢申请。");
    await staff.getByLabel("回复模板").click();
    await pick(staff, "缺少证明材料");
    await expect(staff.getByLabel("给申请人的回复")).toHaveValue(/^谢谢申请。\n.*请补充/);
    await button(staff, "确认要求补充").click();

    await page.goto((await smtp.mail("lilei@example.com", /请补充你的/)).link);
    await expect(page.getByText("李雷，请补充").first()).toBeVisible();
    expect(await page.content()).not.toContain("材料偏少");
    await page.evaluate(
      (key) => localStorage.setItem(key, '{"name":"旧"}'),
      `draft:evangelist:${learner.user.uid}:0`,
    );
    await button(page, "修改申请").click();
    await expect(field(page, "姓名")).toHaveValue("李雷");
    await field(page, "资质与案例").fill("补充后的材料");
    expect((await submitForm(page)).developerAttachment).toContain(attachmentName);
    await expect(page.getByText("审核期限")).toBeVisible();

    await staff.reload();
    await button(staff, "李雷").click();
    await expect(staff.getByText("补充后的材料")).toBeVisible();
    await button(staff, "通过").click();
    await button(staff, "确认通过").click();
    await page.goto((await smtp.mail("lilei@example.com", /正式邀请函/)).link);
    await expect(page.getByText("星环计划开发者布道师", { exact: true })).toBeVisible();

    await page.goto(`${site.url}/evangelist/application`, { waitUntil: "networkidle" });
    await button(page, "登记一项贡献").click();
    await page.getByLabel("标题").fill("语音识别十讲");
    await page.getByLabel("日期").fill("2025-05-01");
    await button(page, "提交确认").click();
    await expect(page.getByText("待确认", { exact: true })).toBeVisible();
    await page.getByRole("checkbox", { name: "在布道师名录中公开" }).check();
    await button(page, "保存").click();

    await staff.getByRole("link", { name: "布道师", exact: true }).click();
    await staff.getByRole("link", { name: "页面文字与小助手" }).click();
    await staff.getByLabel("联系方式").fill("微信 star-ring");
    await staff
      .locator("input[type=file]")
      .setInputFiles({ name: "qr.png", mimeType: "image/png", buffer: png });
    await expect(staff.locator("main img[src*='/files/']")).toBeVisible();
    await button(staff, "保存").click();
    await expect(staff.getByText("已保存").first()).toBeVisible();
    await staff.goto(`${site.url}/admin/evangelists`);
    await button(staff, "李雷").click();
    await button(staff, "确认").click();
    await expect(staff.getByText("已确认")).toBeVisible();
    await button(staff, "续任一年").click();
    await button(staff, "确认").click();
    await expect(staff.getByText("已续任")).toBeVisible();

    await page.goto(`${site.url}/evangelist`);
    await page.getByText("微信 star-ring").scrollIntoViewIfNeeded();
    await expect(page.getByRole("img", { name: "二维码" })).toHaveJSProperty("naturalWidth", 1);
    await page.getByRole("link", { name: "布道师名录" }).click();
    await expect(page.getByText("语音识别十讲")).toBeVisible();
  } finally {
    await office.close();
    await site.stop();
    await smtp.stop();
  }
});

test("a reviewer assigns and decides a selection, and exports what is filtered", async ({
  page,
  context,
  baseURL,
}) => {
  for (const name of ["批量甲", "批量乙", "批量丙"])
    await apply(await new Client(baseURL).register(), { name });
  await shareLogin(await new Client(baseURL).logIn(adminEmail), context);
  await page.goto("/admin/applications?search=批量&pageSize=1&page=9");
  await expect(page).toHaveURL(/page=3/);
  await page.goto("/admin/applications?search=批量&pageSize=1");
  await button(page, "批量甲").click();
  await button(page, "下一份").click();
  await expect(page.getByRole("dialog", { name: "批量乙" })).toBeVisible();
  await button(page, "通过").click();
  await page.route(/decisions/, (route) => route.abort(), { times: 1 });
  await button(page, "确认通过").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("服务器开小差了");
  await expect(page.getByLabel("给申请人的回复")).toHaveAttribute("aria-invalid", "false");
  await button(page, "取消").click();
  await expect(button(page, "通过")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("main :focus")).toBeVisible();

  await page.goto("/admin/applications?search=批量&form=evangelist");
  await button(page, "批量丙").click();
  await button(page, "关闭").click();
  await expect(button(page, "批量丙")).toBeFocused();
  await expect(page.locator("[aria-live=polite] table")).toHaveCount(0);
  await expect(button(page.getByRole("main"), "搜索")).toBeVisible();
  await page.getByRole("checkbox", { name: "选择 全部" }).check();
  await page.getByRole("checkbox", { name: "选择 批量丙" }).uncheck();
  await page.getByRole("combobox", { name: "分配给" }).click();
  await pick(page, "admin");
  await expect(page.getByRole("cell", { name: "admin" })).toHaveCount(2);

  await button(page, "拒绝").click();
  await page.getByLabel("给申请人的回复").fill("{name}，抱歉");
  await page.getByLabel("模板名称").fill("婉拒");
  await button(page, "存为模板").click();
  await expect(page.getByText("模板已保存")).toBeVisible();
  await button(page, "确认拒绝").click();
  await expect(page.locator("main :focus")).toBeVisible();
  await page.getByRole("tab", { name: "未通过 2" }).click();
  await expect(button(page, "批量甲")).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "导出 CSV" }).click(),
  ]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(csv.match(/批量./g)).toEqual(["批量甲", "批量乙"]);
});
