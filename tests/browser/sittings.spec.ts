import { Client } from "../support/client";
import { adminEmail, answerEverything, button, expect, handIn, question, shareLogin, test } from "./fixtures";

test("staff hold a sitting, a student joins and is given time, and the roster names the certificate", async ({
  page,
  browser,
  baseURL,
  learner,
}) => {
  const office = await browser.newContext({ baseURL, locale: "zh-CN", timezoneId: "America/New_York" });
  await shareLogin(await new Client(baseURL).logIn(adminEmail), office);
  const staff = await office.newPage();
  await staff.goto("/admin/sittings");
  await button(staff, "新建场次").click();
  const dialog = staff.getByRole("dialog");
  // By keyboard: a click can miss the list while the dialog is still moving.
  await dialog.getByLabel("认证", { exact: true }).fill("RAG 工程师认证");
  await expect(staff.getByTitle("RAG 工程师认证")).toBeVisible();
  await dialog.getByLabel("认证", { exact: true }).press("Enter");
  await dialog.getByLabel("场次名称").fill("一班期末");
  await dialog.getByLabel("开始时间").fill("2020-01-01T09:00");
  await dialog.getByLabel("结束时间").fill("2099-01-01T11:00");
  await dialog.getByLabel("考试口令").fill("room101");
  await dialog.getByRole("button", { name: /保\s?存/ }).click();
  await expect(staff.getByText("2020-01-01 09:00 – 2099-01-01 11:00")).toBeVisible();

  await button(staff, "导入名单").click();
  const choose = (text) =>
    staff
      .locator("input[type=file]")
      .setInputFiles({ name: "名单.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose("姓名,学号,班级\n张三,0012,一班\n李四,2.02E+11,一班");
  await expect(staff.getByRole("row", { name: /李四.*丢了位数/ })).toBeVisible();
  await expect(button(staff, "确认导入")).toBeDisabled();
  await choose("姓名,学号,班级\n张三,0012,一班\n李四,0013,一班");
  await button(staff, "确认导入").click();

  await page.clock.install();
  await page.goto(await staff.getByText(/exam\?sitting=/).innerText());
  await page.getByLabel("考试口令").fill("room101");
  await page.getByLabel("学号").fill("0012");
  await page.getByLabel("姓名").fill("张三");
  await button(page, "加入场次").click();
  await button(page, "开始考试").click();
  await expect(question(page, 1)).toBeVisible();

  const row = staff.getByRole("row", { name: new RegExp(`${learner.user.email}.*考试中`) });
  await row.getByRole("button", { name: "加时或补考" }).click();
  await dialog.getByLabel("原因").fill("机器故障");
  await dialog.getByRole("button", { name: /确\s?认/ }).click();
  await expect(staff.getByText("已通知考生")).toBeVisible();
  await page.clock.runFor(15_000);
  await expect(page.getByRole("timer")).toHaveText(/^19:/);

  await answerEverything(page);
  await handIn(page);
  await expect(page.getByText("证书上的姓名是「张三」")).toBeVisible();
  await button(page, "领取证书").click();
  await expect(page.getByRole("img", { name: /^张三 的证书/ })).toBeVisible();
  await expect(page.getByRole("heading", { name: /证书$/, level: 2 })).toBeFocused();
  await office.close();
});
