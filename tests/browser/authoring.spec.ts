import { editorOf } from "../support/authoring";
import { Client, dataOf } from "../support/client";
import { sample } from "../support/uploads";
import { adminEmail, button, expect, shareLogin, test, visit } from "./fixtures";

test("an editor writes a course, survives a reload and a conflict, previews it and publishes it", async ({
  page,
  context,
  baseURL,
}) => {
  const admin = await new Client(baseURL).logIn(adminEmail);
  const visitor = new Client(baseURL);
  await shareLogin(admin, context);
  await visit(page, "/admin/content");
  await button(page, "新建").click();
  await page.getByRole("dialog").getByLabel("名称").fill("写作入门");
  await button(page, "创建").click();
  await page.getByLabel("章节标题").fill("第一课");
  await button(page, "添加章节").click();

  const text = page.getByRole("textbox", { name: "章节正文" });
  const preview = page.getByRole("region", { name: "实时预览" });
  await text.fill("我的**正文**");
  await text.evaluate(
    (editor, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    [...sample("png")],
  );
  await expect(preview.getByRole("img", { name: "image" })).toBeVisible();
  await button(page, "随堂小测").click();
  await expect(preview.getByRole("group", { name: "题目写在这里" }).getByText("正确的选项")).toBeVisible();
  await page.reload();
  await expect(page.getByText("已找回上次未保存的改动")).toBeVisible();

  const { open: slug, chapter } = Object.fromEntries(new URL(page.url()).searchParams);
  const editor = editorOf(admin, slug);
  dataOf(await editor.save(chapter, { body: "同事的正文" }));
  await button(page, "保存").click();
  await expect(page.getByRole("region", { name: "对方的版本" })).toContainText("同事的正文");
  await button(page, "保存我的版本").click();
  await expect(page.getByText("已保存", { exact: true })).toBeVisible();

  const { url } = (await editor.read()).outline[0];
  for (const address of [`/course/${slug}`, url]) {
    expect((await admin.page(address)).html).toContain("预览：尚未发布");
    expect((await visitor.page(address)).status).toBe(404);
    expect((await visitor.page(`${address}.data`)).html).not.toContain("写作入门");
  }
  await text.press("x");
  await button(page, "发布").click();
  await expect(page.getByText("有尚未保存的改动，学员看到的是已保存的内容。")).toBeVisible();
  expect((await visitor.page(url)).status).toBe(404);
  await button(page, "仍要发布").click();
  await expect(button(page, "下架")).toBeVisible();
  const { html } = await visitor.page(url);
  expect(html).toContain("<strong>正文</strong>");
  expect((await visitor.fetch(/\/files\/library\/[^"]+/.exec(html)[0])).status).toBe(200);

  await page.getByRole("tab", { name: "设置" }).click();
  const price = page.getByLabel("价格（元）");
  await price.fill("5");
  await price.blur();
  for (const [typed, fault] of [
    ["", "请填写这一项"],
    ["-3", "不能小于 0"],
    ["99 yuan", "请填写数字"],
    ["9.999", "最多 2 位小数"],
  ]) {
    await price.fill(typed);
    await button(page, "保存").click();
    await expect(price).toHaveAccessibleDescription(fault);
    await expect(price).toBeFocused();
    await expect(price).toHaveValue(typed);
  }
  expect((await editor.read()).settings.form.priceFen).toBe(0);
  await price.fill("5");
  const title = page.getByLabel("名称", { exact: true });
  await title.clear();
  await button(page, "保存").click();
  await expect(title).toHaveAccessibleDescription(/^缺少 “名称”/);
  await expect(title).toBeFocused();
  // The site is shared with other tests, which count its courses.
  dataOf(await editor.post("delete"));
});
