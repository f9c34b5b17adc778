import { readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { newEmail } from "../support/client";
import { outboxMail } from "../support/mail";
import { certificationPack } from "../support/packs";
import {
  answerEverything,
  button,
  expect,
  expectNoSidewaysScroll,
  handIn,
  launchSite,
  register,
  test,
  visit,
} from "./fixtures";

for (const width of [1280, 390]) {
  test(`a visitor registers, studies, sits the exam and holds a certificate, at ${width} px`, async ({
    page,
    browser,
  }) => {
    const site = await launchSite(
      [certificationPack("own-pack", { requireChapters: true, requireConfirmed: true })],
      {},
      { embedded: true },
    );
    try {
      await page.setViewportSize({ width, height: 844 });
      await visit(page, site.url);
      await expectNoSidewaysScroll(page);

      if (width === 390) await button(page, "搜索").click();
      await page.getByPlaceholder("请输入要搜索的内容").fill("gongchengshi");
      await page.keyboard.press("Enter");
      await expect(page.locator("mark")).toHaveText("工程师");
      await page.getByRole("link", { name: "RAG 工程师认证" }).click();
      await expect(page.getByText("10 分钟", { exact: true })).toBeVisible();
      await expectNoSidewaysScroll(page);

      const email = newEmail();
      await button(page, "免费报名").click();
      await page.getByRole("main").getByRole("link", { name: "免费注册" }).click();
      await register(page, email);
      await expect(page).toHaveURL(`${site.url}/certification/own-pack`);
      await button(page, "免费报名").click();

      await page.getByRole("link", { name: "开始学习" }).click();
      await expect(page.locator(".katex")).toBeVisible();
      await button(page, "标记为已学完").click();
      await expect(page.getByText("本章已学完")).toBeVisible();
      await page.getByRole("link", { name: "下一章" }).click();
      await expect(page.getByRole("img", { name: "示意图" })).toHaveJSProperty("naturalWidth", 80);
      await expectNoSidewaysScroll(page);
      await expect(button(page, "标记为已学完")).toBeVisible();
      await page.getByRole("link", { name: "认证考试" }).click();

      await expect(page.getByText("确认邮箱后才能参加考试")).toBeVisible();
      await page.goto((await outboxMail(site.env.DATA_DIR, email, /确认你的邮箱/)).link);
      await expect(page.getByText("邮箱已确认")).toBeVisible();
      await page.getByRole("link", { name: "进入我的学院" }).click();
      await expect(page.getByText("已完成 2 / 2 章")).toBeVisible();
      await page.getByRole("link", { name: "认证考试" }).click();

      await button(page, "开始考试").click();
      await expect(page.getByRole("timer")).toHaveText(/^(10:00|09:\d\d)$/);
      await answerEverything(page);
      await expect(page.getByText("答案已保存")).toBeVisible();
      await expectNoSidewaysScroll(page);
      await handIn(page);
      await expect(page.getByText("100 分 已通过")).toBeVisible();

      await page.getByLabel("证书上的姓名").fill("𠮷小明🦄");
      await button(page, "领取证书").click();
      await button(page, "确认并领取").click();
      await expect(page.getByLabel("证书上的姓名")).toHaveAccessibleDescription(/🦄/);
      await page.getByLabel("证书上的姓名").fill("𠮷小明");
      await button(page, "领取证书").click();
      await button(page, "确认并领取").click();
      await expect(page.getByText("证书有效")).toBeVisible();

      for (const path of ["/certification/own-pack", "/user/myCollege"]) {
        await page.goto(site.url + path);
        await expect(page.getByText("已获证书 最高 100 分")).toBeVisible();
      }

      await visit(page, `${site.url}/user/mycertificate`);
      await expect(page.getByRole("img", { name: "𠮷小明" })).toHaveJSProperty("naturalWidth", 2000);
      await expectNoSidewaysScroll(page);
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "下载 PDF" }).click(),
      ]);
      const { text } = await extractText(new Uint8Array(readFileSync(await download.path())), {
        mergePages: true,
      });
      const printed = text.replace(/\s/g, "");
      expect(printed).toContain("𠮷小明");

      const stranger = await browser.newPage({ viewport: { width, height: 844 } });
      await visit(stranger, `${site.url}/certificate`);
      await stranger.getByLabel("证书编号").fill(/AIC(-\w{4}){4}/.exec(printed)[0].toLowerCase());
      await button(stranger, "查验").click();
      await expect(stranger.getByText("证书有效")).toBeVisible();
      await expect(stranger.getByText("𠮷小明", { exact: true })).toBeVisible();
      await stranger.close();
    } finally {
      await site.stop();
    }
  });
}
