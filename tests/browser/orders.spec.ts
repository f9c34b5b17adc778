import { Client, dataOf } from "../support/client";
import { coursePack } from "../support/packs";
import {
  adminEmail,
  button,
  expect,
  expectNoSidewaysScroll,
  launchSite,
  shareLogin,
  test,
  testOn,
} from "./fixtures";

const bank = {
  payee: "示例学院",
  bank: "示例银行",
  account: "622200001111",
  contact: "",
  hoursToPay: 72,
};

test("a course is bought with a coupon, by bank transfer", async ({ page, context, browser }) => {
  const site = await launchSite([coursePack("paid", { price: 199 })]);
  const office = await browser.newContext();
  try {
    const admin = await new Client(site.url).logIn(adminEmail);
    dataOf(await admin.post("/admin/orders/settings", bank));
    await shareLogin(admin, office);
    const finance = await office.newPage();
    await finance.goto(`${site.url}/admin/coupons`);
    await button(finance, "新建优惠券").click();
    await finance.getByLabel("优惠码", { exact: true }).fill("SPRING");
    // A slip of the hand is refused, and never becomes the nearest number allowed.
    await finance.getByRole("radiogroup", { name: /./ }).getByLabel("按比例").check();
    const percent = finance.getByLabel("减免百分比");
    await percent.fill("150");
    await button(finance, /保\s*存/).click();
    await expect(percent).toBeFocused();
    await expect(percent).toHaveAccessibleDescription("不能大于 100");
    await expect(percent).toHaveValue("150");
    await percent.fill("15");
    const uses = finance.getByLabel("总次数");
    await uses.pressSequentially("1OO");
    await button(finance, /保\s*存/).click();
    await expect(uses).toBeFocused();
    await expect(uses).toHaveAccessibleDescription("请填写数字");
    await expect(uses).toHaveValue("1OO");
    await uses.clear();
    await finance.getByLabel("按金额").check();
    await finance.getByLabel("减免金额（元）").fill("１９．９");
    const ends = finance.getByLabel(/^结束/);
    await ends.pressSequentially("0131");
    await button(finance, /保\s*存/).click();
    await expect(ends).toBeFocused();
    await expect(ends).toHaveAccessibleDescription(/没有填完整/);
    expect(dataOf(await admin.get("/admin/coupons")).total).toBe(0);
    await finance.getByLabel(/^开始/).fill("2099-02-01T18:00");
    await ends.fill("2099-01-31T18:00");
    await button(finance, /保\s*存/).click();
    await expect(ends).toHaveAccessibleDescription("结束时间须晚于开始时间");
    await expect(ends).toBeFocused();
    await finance.getByLabel(/^开始/).clear();
    await button(finance, /保\s*存/).click();
    await expect(finance.getByRole("cell", { name: /SPRING/ })).toBeVisible();

    const buyer = await new Client(site.url).register();
    const [, picture] = /<img src="([^"]+)" alt="示意图"/.exec((await admin.page("/learn/paid/deep")).html);
    /** Which of the addresses that lead to the second chapter give it to the buyer. */
    async function ways() {
      const pages = [
        "/learn/paid/deep",
        "/learn/paid/deep.data",
        "/course/paid",
        "/llms.txt",
        "/proapi/course/paid/chapters",
      ];
      const open = [];
      for (const path of pages) if ((await buyer.page(path)).html.includes("第二章的正文")) open.push(path);
      if ((await buyer.page(picture)).status === 200) open.push(picture);
      const video = "/proapi/course/paid/chapter-video?chapterId=deep";
      if ((await buyer.page(video)).status !== 403) open.push(video);
      return open;
    }
    expect((await buyer.page("/learn/paid/intro")).html).toContain("第一章的正文");

    await shareLogin(buyer, context);
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`${site.url}/learn/paid/deep`);
    await page.getByRole("link", { name: "¥199 购买" }).first().click();
    await page.getByLabel("优惠码").fill("spring");
    await button(page, "领取").click();
    await expect(page.getByRole("radio", { name: /SPRING/ })).toBeChecked();
    await button(page, "提交订单").click();
    await expect(page.getByText("6222 0000 1111")).toBeVisible();
    await expect(page.getByText("¥179.10").first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    await button(page, "我已转账，告知财务").click();
    await expect(page.getByText("已告知财务")).toBeVisible();
    expect(await ways()).toEqual([]);

    await finance.goto(`${site.url}/admin/orders?status=reported`);
    await button(finance, /^\d{14}$/).click();
    await button(finance, "确认到账").click();
    await button(finance.getByRole("dialog", { name: "确认到账" }), "确认到账").click();
    await expect(finance.getByText("已到账")).toBeVisible();

    await page.reload();
    await page.getByRole("link", { name: "开始学习" }).click();
    await page.getByRole("link", { name: /深入/ }).click();
    await expect(page.getByText("第二章的正文")).toBeVisible();
    expect(await ways()).toHaveLength(4);

    const [{ id }] = dataOf(await buyer.get("/trade/orders")).items;
    dataOf(await admin.post(`/admin/orders/${id}/refund`));
    expect(await ways()).toEqual([]);
  } finally {
    await office.close();
    await site.stop();
  }
});

const shop = testOn([coursePack("paid", { price: 199 })]);

async function placeOrder(buyer) {
  const admin = await new Client(buyer.url).logIn(adminEmail);
  dataOf(await admin.post("/admin/orders/settings", bank));
  return { admin, order: dataOf(await buyer.post("/trade/orders", { offering: "paid" })) };
}

shop(
  "an account number that the browser will not copy is offered for copying by hand",
  async ({ page, context, learner }) => {
    const { order } = await placeOrder(learner);
    await context.grantPermissions(["clipboard-write"]);
    await page.goto(`/user/trade/pay?order=${order.id}`);
    const offered = [];
    page.on("dialog", (dialog) => {
      offered.push(dialog.defaultValue());
      return dialog.dismiss();
    });
    await button(page, /^复制.*账号/).click();
    await expect(page.getByText("已复制")).toBeVisible();

    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    });
    await button(page, /^复制.*账号/).click();
    await expect.poll(() => offered).toEqual([bank.account]);
  },
);

shop(
  "the dialog that decides an invoice gives each of its facts once",
  async ({ page, context, learner }) => {
    const { admin, order } = await placeOrder(learner);
    dataOf(await admin.post(`/admin/orders/${order.id}/confirm`));
    const invoice = {
      kind: "company",
      title: "示例公司",
      taxNumber: "91350100M000100Y43",
      email: "a@example.com",
    };
    dataOf(await learner.post(`/trade/orders/${order.id}/invoice`, invoice));
    await shareLogin(admin, context);
    await page.goto("/admin/invoices");
    await button(page, "登记开票").click();
    for (const fact of [invoice.title, invoice.taxNumber, "¥199.00"])
      await expect(page.getByRole("dialog").getByText(fact)).toHaveCount(1);
  },
);
