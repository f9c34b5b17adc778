import { examOf } from "../support/candidate";
import { Client, dataOf } from "../support/client";
import { adminEmail, answerEverything, button, expect, handIn, question, shareLogin, test } from "./fixtures";

async function startExam(page, learner, slug = "rag") {
  const exam = examOf(learner, slug);
  await exam.signUp();
  await page.goto(`/certification/${slug}/exam`);
  await button(page, "开始考试").click();
  await expect(question(page, 1)).toBeVisible();
  return exam;
}

const option = (page, name) => page.getByRole("radio", { name });
const saved = (page) => expect(page.getByRole("status").filter({ hasText: "答案已保存" })).toBeVisible();
const storedAnswers = async (exam) => Object.values((await exam.start()).data.answers);

test("reloading, going back and a second tab all show the same attempt", async ({
  page,
  context,
  learner,
}) => {
  const exam = await startExam(page, learner);
  await option(page, "丙项").check();
  await button(page, "标记").click();
  await saved(page);
  const order = await page.locator("fieldset label").allTextContents();
  async function expectSame(tab) {
    await expect(option(tab, "丙项")).toBeChecked();
    await expect(button(tab, "已标记")).toBeVisible();
    expect(await tab.locator("fieldset label").allTextContents()).toEqual(order);
  }

  await page.reload();
  await expectSame(page);
  await page.getByRole("link", { name: "首页" }).click();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expectSame(page);
  const second = await context.newPage();
  await second.goto("/certification/rag/exam");
  await expectSame(second);
  expect((await exam.record()).attempts).toHaveLength(1);
});

test("offline, answers queue under a warning that stays, block handing in, and are saved on return", async ({
  page,
  context,
  learner,
}) => {
  await startExam(page, learner);
  await context.setOffline(true);
  await answerEverything(page);
  await expect(page.getByText("5 题尚未保存")).toBeVisible();
  await handIn(page);
  await expect(page.getByRole("dialog").getByText("答案没能保存")).toBeVisible();

  await context.setOffline(false);
  await saved(page);
  await expect(page.getByText("答案没能保存")).toHaveCount(0);
  await button(page, "确认交卷").click();
  await expect(page.getByText("100 分 已通过")).toBeVisible();
});

test("an unsaved answer outlives the page", async ({ page, learner }) => {
  const exam = await startExam(page, learner);
  await page.route(/save-answer/, (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  await option(page, "乙项").check();
  await expect(page.getByText("1 题尚未保存")).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(option(page, "乙项")).toBeChecked();
  expect(await storedAnswers(exam)).toEqual([]);
  await page.unroute(/save-answer/);
  await saved(page);
  expect(await storedAnswers(exam)).toHaveLength(1);
});

test("a device that comes back online does not undo a later answer from another", async ({
  page,
  context,
  browser,
  baseURL,
  learner,
}) => {
  await startExam(page, learner);
  await context.setOffline(true);
  await option(page, "甲项").check();

  const phone = await browser.newContext({ baseURL });
  await shareLogin(learner, phone);
  const other = await phone.newPage();
  await other.goto("/certification/rag/exam");
  await option(other, "乙项").check();
  await saved(other);
  await phone.close();

  await context.setOffline(false);
  await expect(option(page, "乙项")).toBeChecked();
  await handIn(page);
  await expect(page.getByText("20 分 未通过")).toBeVisible();
});

test("time running out hands in; a laptop closed past it is scored on what was saved", async ({
  page,
  learner,
}) => {
  const exam = await startExam(page, learner, "quick");
  await option(page, "乙项").check();
  await expect(page.getByText("时间用尽，已按保存的答案计分")).toBeVisible({ timeout: 30_000 });

  await button(page, "重新考试").click();
  await option(page, "乙项").check();
  await saved(page);
  await page.goto("about:blank");
  await expect.poll(async () => (await exam.record()).openAttemptId, { timeout: 40_000 }).toBeNull();
  await page.goto("/certification/quick/exam");
  await expect(page.getByRole("heading", { name: "第 2 次考试成绩" })).toBeVisible();
  expect(await exam.record()).toMatchObject({ attemptsLeft: 1, attempts: [{ score: 20 }, { score: 20 }] });
});

test("a device's clock that jumps ahead does not end the exam, and times are the site's", async ({
  page,
  learner,
}) => {
  await page.clock.install();
  const exam = await startExam(page, learner);
  const askedTheTime = page.waitForResponse(/questions\?attemptId/);
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await askedTheTime;
  await expect(page.getByRole("timer")).toHaveText(/^09:/);
  await option(page, "乙项").check();
  const shown = /(\d\d):(\d\d)/.exec(await page.getByText("最近保存").textContent());
  const inShanghai = (time) =>
    new Date(time).toLocaleTimeString("en-GB", { timeZone: "Asia/Shanghai" }).slice(0, 5);
  expect([inShanghai(Date.now()), inShanghai(Date.now() - 60_000)]).toContain(shown[0]);
  expect((await exam.record()).openAttemptId).not.toBeNull();
});

test("the keyboard answers, flags and hands in, and confirming pinyin does nothing", async ({
  page,
  learner,
}) => {
  const exam = await startExam(page, learner);
  const announced = (hasText) => expect(page.getByRole("status").filter({ hasText })).toHaveCount(1);
  await page.keyboard.press("b");
  await announced(/^已选 B\. .项/);
  await page.keyboard.press("m");
  await announced("已标记");
  for (const key of ["ArrowRight", "1", "3", "2", "2"]) await page.keyboard.press(key);
  await announced(/^已取消 B/);
  for (const key of ["ArrowRight", "a", "ArrowRight"]) await page.keyboard.press(key);
  await expect(question(page, 4)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("am");
  await page
    .getByLabel("第 1 空")
    .dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: true });
  await page.keyboard.press("Enter");
  await expect(question(page, 4)).toBeVisible();
  await saved(page);
  expect(await storedAnswers(exam)).toEqual(expect.arrayContaining([true, ["am"]]));

  await button(page, "检查并交卷").press("Enter");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByText("还有 1 题未作答")).toBeVisible();
  await expect(dialog.getByText("1 题做了标记")).toBeVisible();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "第 1 次考试成绩" })).toBeVisible();
  await expect(page.getByRole("status").filter({ hasText: "未通过" })).toBeFocused();
});

test("in English the same answers earn the same score", async ({ page, learner }) => {
  const exam = await startExam(page, learner);
  await answerEverything(page);
  await saved(page);
  await page.getByRole("link", { name: "EN", exact: true }).click();
  await expect(page.getByText("5 of 5 answered")).toBeVisible();
  await page.getByRole("button", { name: "Question 3," }).click();
  await option(page, "False").check();
  await option(page, "True").check();
  await button(page, "Check and hand in").click();
  await button(page, "Hand in").click();
  await expect(page.getByText("100 / 100 Passed")).toBeVisible();
  expect((await exam.record()).attempts).toHaveLength(1);
});

test("an answer that an outage kept on the device counts once the time is given back", async ({
  page,
  learner,
  baseURL,
}) => {
  const exam = await startExam(page, learner, "quick");
  await page.route(/save-answer/, (route) => route.abort());
  await option(page, "乙项").check();
  await expect(page.getByText("可能没有计入成绩")).toBeVisible({ timeout: 30_000 });
  await page.unroute(/save-answer/);

  const admin = await new Client(baseURL).logIn(adminEmail);
  const [{ startedAt, deadline }] = (await exam.record()).attempts;
  const { id } = dataOf(await admin.get("/business-api/engineer-cert/quick"));
  dataOf(
    await admin.post("/admin/outages/give-back", {
      startedAt,
      endedAt: deadline,
      offeringId: id,
      reason: "断网",
    }),
  );
  await page.reload();
  await expect(page.getByText("还有 1 道题的答案没能提交")).toBeVisible();
  await button(page, "继续作答").click();
  await saved(page);
  await handIn(page);
  await expect(page.getByText("20 分 未通过")).toBeVisible();
});
