import { png } from "../support/applicant";
import { button, expect } from "./fixtures";

export const dialog = (page) => page.getByRole("dialog", { name: "布道师申请" });
export const field = (page, label) => dialog(page).getByLabel(label, { exact: true });
export const choose = (page, name) => dialog(page).getByText(name, { exact: true }).click();

const ownSteps = {
  async developer(page) {
    await choose(page, "在职开发者");
    await field(page, "单位名称").fill("某公司");
    await choose(page, "3-5 年");
  },
  async teacher(page) {
    await field(page, "任教高校").fill("某大学");
    await field(page, "学院与专业").fill("计算机学院");
  },
  async student(page) {
    await field(page, "就读学校").fill("某学院");
    await field(page, "所学专业").fill("软件工程");
  },
  async enterprise(page) {
    await field(page, "企业名称").fill("某培训公司");
    await field(page, "主营业务").fill("职业培训");
  },
};

export const attachmentName = "证明（副本） #1.PNG";

/** Fills the open form as one type of applicant, with one picture attached. */
export async function fillForm(page, type, { name, email }) {
  await field(page, "姓名").fill(name);
  await field(page, "邮箱").fill(email);
  await field(page, "微信号").fill("wx_id");
  await field(page, "所在地区").fill("shushan");
  // A click that lands while the list is still sliding open is ignored.
  await expect(async () => {
    await page.getByText(/安徽省.*合肥市.*蜀山区/).click({ timeout: 5000 });
    await expect(field(page, "所在地区")).toHaveValue("", { timeout: 2000 });
  }).toPass();
  await ownSteps[type](page);
  await field(page, "自我介绍").fill("我做语音识别。");
  await field(page, "资质与案例").fill("我的材料");
  const confirmed = page.waitForResponse(/upload\/confirm/);
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: attachmentName, mimeType: "image/png", buffer: png });
  await confirmed;
  await choose(page, "小红书");
  await choose(page, "CSDN");
  await field(page, "账号名称").fill("我的账号");
}

/** Submits, and gives the form as the browser sent it. */
export async function submitForm(page) {
  const sent = page.waitForRequest(/evangelist\/submit/);
  await button(page, "提交").click();
  await expect(page.getByText("申请成功")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  return JSON.parse((await sent).postDataJSON().formData);
}
