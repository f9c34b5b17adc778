import AxeBuilder from "@axe-core/playwright";
import { myApplication, png } from "../support/applicant";
import { attachmentName, choose, dialog, field, fillForm, submitForm } from "./applying";
import { button, expect, expectNoSidewaysScroll, test, visit } from "./fixtures";

const types = {
  developer: [
    "开发者",
    "developerQualification",
    "developerAttachment",
    ["developerIdentity", "organizationName", "developmentYears"],
  ],
  teacher: ["教师", "teacherQualification", "teacherAttachment", ["university", "collegeAndMajor"]],
  student: ["学生", "studentQualification", "studentAttachment", ["school", "major"]],
  enterprise: ["企业", "companyTrainingCase", "companyAttachment", ["companyName", "companyBusiness"]],
};
const shared =
  "name email wechatId location applicationType selfIntroduction hasMediaChannel mediaChannelTypes mediaAccountName uid";

for (const [type, [tab, material, attachments, own]] of Object.entries(types)) {
  // With an object store set up, the upload goes straight from the browser to it.
  const tag = type === "developer" ? "@s3" : [];
  test(
    `the ${type} tab leads to an application, with an upload`,
    { tag },
    async ({ page, site, learner }) => {
      if (type === "student") await page.setViewportSize({ width: 390, height: 844 });
      await visit(page, "/evangelist");
      await page.getByRole("tab", { name: tab }).click();
      await expect(page.getByText("并满足以下任意一项")).toHaveCount(type === "enterprise" ? 0 : 1);
      await button(page, "立即加入").click();
      const put = page.waitForRequest((request) => request.method() === "PUT");
      await fillForm(page, type, { name: "李雷", email: learner.user.email });
      expect(new URL((await put).url()).origin).toBe(site.env.S3_ENDPOINT ?? site.url);
      await expectNoSidewaysScroll(page);

      const sent = await submitForm(page);
      expect(Object.keys(sent).sort()).toEqual([...shared.split(" "), material, attachments, ...own].sort());
      expect(sent).toMatchObject({
        applicationType: type,
        location: "安徽省,合肥市,蜀山区",
        mediaChannelTypes: "xiaohongshu,csdn",
        [material]: "我的材料",
      });
      const [{ filename, link }] = JSON.parse((await myApplication(learner)).formData[attachments]);
      expect(filename).toBe(attachmentName);
      expect(await (await page.request.get(link)).body()).toEqual(png);

      await expect(button(page, "已报名")).toBeDisabled();
      const loaded = page.waitForResponse(/\/my\?/);
      await page.goto("/evangelist?isShow=1");
      await loaded;
      await expect(button(page, "已申请").first()).toBeDisabled();
      await expect(dialog(page)).toHaveCount(0);
    },
  );
}

test("a visitor who presses apply is sent to log in, with this address to come back to", async ({
  page,
  baseURL,
}) => {
  await visit(page, "/evangelist?isShow=1");
  await page.getByRole("tab", { name: "教师" }).click();
  await button(page, "立即申请").click();
  await expect(page).toHaveURL(/\/login\?jump=/);
  expect(atob(new URL(page.url()).searchParams.get("jump"))).toBe(
    `${baseURL}/evangelist?isShow=1&track=teacher`,
  );
});

test("the form names what is missing, strips leading spaces, and leaves pinyin alone", async ({
  page,
  context,
  learner,
}) => {
  await page.goto("/evangelist?isShow=1");
  await expect(dialog(page)).toHaveCSS("width", "520px");
  await field(page, "微信号").focus();
  await field(page, "姓名").focus();
  await expect(dialog(page).getByText("请输入微信号")).toBeVisible();

  await page.keyboard.type("  李 ");
  const devtools = await context.newCDPSession(page);
  for (const text of ["l", "le", "lei"])
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await devtools.send("Input.insertText", { text: "雷" });
  await expect(field(page, "姓名")).toHaveValue("李 雷");
  await field(page, "邮箱").focus();
  for (const text of [" a", " ab"])
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await expect(field(page, "邮箱")).toHaveValue(" ab");
  await devtools.send("Input.insertText", { text: " abc" });
  await expect(field(page, "邮箱")).toHaveValue("abc");

  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "a.exe", mimeType: "application/x-msdownload", buffer: png });
  await expect(page.getByText(/请上传.*Word/).first()).toBeVisible();
  await choose(page, "否");
  await expect(field(page, "账号名称")).toHaveCount(0);
  await button(page, "提交").click();
  for (const words of ["请输入有效的邮箱地址", "请选择开发者身份", "请输入自我介绍"])
    await expect(dialog(page).getByText(words)).toBeVisible();
  await button(page, "取消").click();
  await expect(dialog(page)).toHaveCount(0);
  expect(await myApplication(learner)).toBeNull();
});

test("the keyboard alone completes an application, and each change is announced", async ({
  page,
  learner,
}) => {
  const { keyboard } = page;
  async function tabTo(target) {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }
  async function typeIn(label, text) {
    await tabTo(field(page, label));
    await keyboard.type(text);
  }
  const announced = (text) =>
    expect(page.locator("[aria-live]").filter({ hasText: text }).first()).toBeAttached();

  await visit(page, "/evangelist");
  await tabTo(page.getByRole("tab", { name: "开发者" }));
  await keyboard.press("ArrowRight");
  await tabTo(button(page, "立即申请"));
  await keyboard.press("Enter");
  await tabTo(button(page, "提交"));
  await keyboard.press("Enter");
  await expect(field(page, "姓名")).toBeFocused();
  await expect(field(page, "姓名")).toHaveAccessibleDescription(/请输入姓名/);
  await announced("有 10 项需要填写或修改");

  await typeIn("姓名", "李雷");
  await typeIn("邮箱", learner.user.email);
  await typeIn("微信号", "wx_id");
  const place = field(page, "所在地区");
  const pointedAt = () =>
    place.evaluate(
      (input) => document.getElementById(input.getAttribute("aria-activedescendant"))?.textContent,
    );
  await tabTo(place);
  await keyboard.press("Enter");
  await expect(page.getByRole("menuitemcheckbox", { name: "河南省" })).toBeVisible();
  await keyboard.press("ArrowDown");
  await expect.poll(pointedAt).toBe("河南省");
  await keyboard.press("ArrowRight");
  await expect.poll(pointedAt).toMatch(/市$/);
  const rules = ["aria-valid-attr-value", "scrollable-region-focusable"];
  expect((await new AxeBuilder({ page }).withRules(rules).analyze()).violations).toEqual([]);
  await keyboard.type("shushan");
  await expect(page.getByText(/安徽省.*合肥市.*蜀山区/)).toBeVisible();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  for (const label of ["任教高校", "学院与专业", "自我介绍", "资质与案例"]) await typeIn(label, "内容");
  // Playwright begins to catch the chooser a moment after it is asked to.
  const choosing = page.waitForEvent("filechooser");
  await tabTo(
    dialog(page)
      .getByRole("button", { name: /上传|选择文件/ })
      .first(),
  );
  await keyboard.press("Enter");
  await (await choosing).setFiles({ name: attachmentName, mimeType: "image/png", buffer: png });
  await announced(attachmentName);
  await tabTo(dialog(page).getByRole("checkbox", { name: "CSDN" }));
  await keyboard.press("Space");
  await typeIn("账号名称", "我的账号");
  await tabTo(button(page, "提交"));
  await keyboard.press("Enter");

  await announced("申请成功");
  expect((await myApplication(learner)).formData).toMatchObject({
    applicationType: "teacher",
    location: "安徽省,合肥市,蜀山区",
    mediaChannelTypes: "csdn",
    teacherAttachment: expect.stringContaining(attachmentName),
  });
});

test("a draft survives a failed submission and a reload, and what was hidden is not sent", async ({
  page,
  learner,
}) => {
  await page.goto("/evangelist?isShow=1");
  await choose(page, "创业者");
  await field(page, "单位名称").fill("不该发送");
  await choose(page, "教师布道师");
  await fillForm(page, "teacher", { name: "韩梅", email: learner.user.email });
  await page.route(/evangelist\/submit/, (route) => route.abort(), { times: 1 });
  await button(page, "提交").click();
  await expect(page.getByText("申请失败")).toBeVisible();
  await expect(field(page, "姓名")).toHaveValue("韩梅");
  const refusal = { json: { code: 1, msg: "名额已满" } };
  await page.route(/evangelist\/submit/, (route) => route.fulfill(refusal), { times: 1 });
  await button(page, "提交").click();
  await expect(dialog(page).getByText("名额已满")).toBeVisible();

  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name: "假的.pdf", mimeType: "application/pdf", buffer: Buffer.from("text") });
  await expect(dialog(page).locator("[data-status=error]")).toBeVisible();
  await button(page, "提交").click();
  await expect(dialog(page).getByText("有附件还没有上传成功")).toBeVisible();

  await page.reload();
  await expect(dialog(page).getByText(attachmentName)).toBeVisible();
  const sent = await submitForm(page);
  expect(sent).toMatchObject({
    name: "韩梅",
    university: "某大学",
    teacherAttachment: expect.stringContaining(attachmentName),
  });
  expect(JSON.stringify(sent)).not.toMatch(/不该发送|developer/);
});

test("a dropped file shows progress, removal aborts it, and a failed one can be tried again", async ({
  page,
  learner,
}) => {
  await page.goto("/evangelist?isShow=1");
  const row = (status) => dialog(page).locator(`[data-status=${status}]`);
  const uploads = (url) => url.pathname.includes("/files/");
  async function drop() {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "拖入.png", { type: "image/png" }));
        return transfer;
      },
      [...png],
    );
    await dialog(page).getByText("点击或拖拽文件").dispatchEvent("drop", { dataTransfer });
  }

  await page.route(uploads, () => {}, { times: 1 });
  const put = page.waitForRequest((request) => request.method() === "PUT");
  await drop();
  await expect(row("uploading").getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^[1-9]\d?$/);
  await button(page, "移除 拖入.png").click();
  await expect.poll(async () => (await put).failure()?.errorText).toBe("net::ERR_ABORTED");
  await expect(dialog(page).locator(":focus")).toContainText("点击或拖拽文件");
  await expect(dialog(page).getByText("已移除 拖入.png")).toBeAttached();

  await page.route(uploads, (route) => route.fulfill({ status: 500, body: "磁盘已满" }), { times: 1 });
  await drop();
  await expect(row("error")).toContainText("磁盘已满");
  await button(page, "重新上传 拖入.png").click();
  await expect(row("done").locator("img")).toHaveJSProperty("naturalWidth", 1);
  expect(await myApplication(learner)).toBeNull();
});

test("a sign-up that cannot be fetched says why, and the form stays shut", async ({ page, learner }) => {
  const toasts = [
    [80000, "warning", "Please log in to get sign-up info"],
    [1, "error", "Failed to get sign-up info"],
  ];
  for (const [code, tone, words] of toasts) {
    await page.route(/\/my\?/, (route) => route.fulfill({ json: { code } }), { times: 1 });
    await page.goto("/evangelist?isShow=1&lang=en");
    await expect(page.locator(`[data-toast=${tone}]`)).toHaveText(words);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  expect(await myApplication(learner)).toBeNull();
});
