import { eq } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { identityAliases } from "~/features/accounts/identities/tables";
import { users } from "~/features/accounts/tables";
import { clubMembers, clubs, students, universities, universityNames } from "~/features/campus/tables";
import { offerings } from "~/features/catalog/tables";
import { keyOfLink } from "~/features/files/server";
import { signPage } from "~/features/wechat/sign-page.server";
import { wechatTickets } from "~/features/wechat/tables";
import { changeContent } from "~/platform/content/content";
import { day, hour, minute } from "~/platform/time";
import { apply, decide, uploadPicture } from "../support/applicant";
import { examOf } from "../support/candidate";
import { atOnce, Client, dataOf, password } from "../support/client";
import { collegeForTests } from "../support/college";
import { certificationPack, coursePack } from "../support/packs";
import { wechatStandIn } from "../support/wechat-pay";
import { agents, newPerson, openidOf, wechatPlatform } from "../support/wechat-platform";

let wechat, pay;
const college = collegeForTests(async () => {
  [wechat, pay] = [await wechatPlatform(() => +college.site.now()), await wechatStandIn()];
  const files = { WECHAT_VERIFY_FILES: "MP_verify_Ab12.txt=Ab12" };
  return { ...wechat.settings, ...pay.settings, ...files, RATE_LIMITS: "off", LOG_LEVEL: "silent" };
});
beforeAll(async () => {
  await college.import(coursePack("paid", { title: "语音识别入门", price: 199 }));
  await college.import(certificationPack("rag"));
});
afterEach(() => {
  Object.assign(wechat, { trouble: undefined, bound: true, calls: [] });
  expect([...wechat.faults.splice(0), ...pay.faults.splice(0)]).toEqual([]);
});
afterAll(() => [wechat, pay].forEach((standIn) => standIn.stop()));

class Browser extends Client {
  constructor(agent = "wechat") {
    super(college.url);
    this.agent = agents[agent];
  }
  fetch(path, init = {}) {
    return super.fetch(path, { ...init, headers: { "user-agent": this.agent, ...init.headers } });
  }
  /** Goes through WeChat's page as this person, and gives where the site then sends the browser. */
  async follow(started, person) {
    const { url } = dataOf(await started);
    return (await this.fetch(wechat.authorise(url, person))).headers.get("location");
  }
  start = (query) => this.get("/login/authUrl", { way: "wechat", consent: true, ...query });
  me = async () => (await this.get("/login/userInfo")).data;
}

async function logIn(person, agent, query) {
  const browser = new Browser(agent);
  const landed = await browser.follow(browser.start(query), person);
  return Object.assign(browser, { landed, user: await browser.me() });
}

describe("login", () => {
  test("inside WeChat and by QR code lead to one account, keeping jump and specCode", async () => {
    const person = newPerson({ nickname: "小\n微 🚀" });
    const inside = await logIn(person, "wechat", { jump: btoa("/course/paid"), specCode: "A B" });
    expect(inside).toMatchObject({ landed: "/course/paid", user: { nickname: "小 微 🚀", avatar: "" } });
    expect((await logIn(person, "desktop", { specCode: "LATER" })).user.uid).toBe(inside.user.uid);
    expect((await logIn(newPerson(), "desktop")).user.uid).not.toBe(inside.user.uid);
    const data = await (await inside.fetch("/proapi/account/data")).text();
    for (const part of ['"AB"', `u-${person.id}`, openidOf(person, "0002")]) expect(data).toContain(part);
  });

  test("a unionid that appears later joins the account that the openid has", async () => {
    const person = newPerson();
    wechat.bound = false;
    const { uid } = (await logIn(person)).user;
    wechat.bound = true;
    expect((await logIn(person)).user.uid).toBe(uid);
    expect((await logIn(person, "desktop")).user.uid).toBe(uid);
    wechat.bound = false;
    expect((await logIn(person)).user.uid).toBe(uid);
  });

  test("two accounts made before the unionid both stay reachable, until one is deleted", async () => {
    const person = newPerson();
    wechat.bound = false;
    const [first, second] = [await logIn(person), await logIn(person, "desktop")];
    wechat.bound = true;
    expect((await logIn(person)).user.uid).toBe(first.user.uid);
    expect((await logIn(person, "desktop")).user.uid).toBe(second.user.uid);
    expect(second.user.uid).not.toBe(first.user.uid);

    expect((await second.post("/account/delete", { confirm: true })).reason).toBe("fresh_login_needed");
    await second.follow(second.post("/account/identities/wechat/prove"), person);
    dataOf(await second.post("/account/delete", { confirm: true }));
    await logIn(person);
    expect((await logIn(person, "desktop")).user.uid).toBe(first.user.uid);
  });

  test("first logins at once, through both apps, make one account", async () => {
    const person = newPerson();
    const logins = await atOnce(6, (index) => logIn(person, index % 2 ? "wechat" : "desktop"));
    expect(new Set(logins.map(({ user }) => user.uid)).size).toBe(1);
  });

  test.each([
    ["wechat_snapshot", { snapshot: true }, undefined],
    ["login_declined", { declines: true }, undefined],
    ["provider_unreachable", {}, "busy"],
    ["provider_unreachable", {}, "down"],
  ])("%s makes no account, and keeps the code for the next try", async (reason, fields, trouble) => {
    const before = await college.site.db.$count(users);
    wechat.trouble = trouble;
    const { landed } = await logIn(newPerson(fields), "wechat", { specCode: "KEPT" });
    expect(landed).toBe(`/login/refused?reason=${reason}&specCode=KEPT`);
    expect(await college.site.db.$count(users)).toBe(before);
  });

  test("an answer works once, in the browser that asked, while its code lasts", async () => {
    const [own, other] = [new Browser(), new Browser()];
    const answer = async () => wechat.authorise(dataOf(await own.start()).url, newPerson());
    const landing = async (browser, address) => (await browser.fetch(address)).headers.get("location");
    const first = await answer();
    expect(await landing(other, first)).toContain("login_expired");
    expect(await landing(own, first)).toBe("/");
    expect(await landing(own, first)).toContain("login_expired");
    const late = await answer();
    college.advance(6 * minute);
    expect(await landing(own, late)).toContain("login_failed");
  });

  test("a phone's own browser is told to open WeChat", async () => {
    expect(dataOf(await new Browser("phone").start()).url).toBe("/login/refused?reason=wechat_needed");
  });

  test("linking serves both apps, and unlinking frees every id", async () => {
    const [person, owner, other] = [
      newPerson(),
      await new Browser("desktop").register(),
      await new Browser().register(),
    ];
    const proof = { currentPassword: password };
    const link = (browser) => browser.follow(browser.post("/account/identities/wechat/link", proof), person);
    expect(await link(owner)).toBe("/");
    expect(await link(other)).toContain("identity_in_use");
    expect((await logIn(person)).user.uid).toBe(owner.user.uid);

    dataOf(await owner.post("/account/identities/wechat/unlink", proof));
    expect(JSON.stringify(await college.site.db.select().from(identityAliases))).not.toContain(person.id);
    expect(await link(other)).toBe("/");
    expect((await logIn(person, "desktop")).user.uid).toBe(other.user.uid);
  });
});

describe("paying inside WeChat", () => {
  async function newOrder() {
    const buyer = await new Browser().register();
    const { id } = dataOf(await buyer.post("/trade/orders", { offering: "paid" }));
    const start = (provider = "wechat") =>
      buyer.post(`/trade/orders/${id}/online`, { provider, scene: "wechat" });
    return { buyer, id, start, status: async () => dataOf(await buyer.get(`/trade/orders/${id}`)).status };
  }

  test("a buyer who logged in by password pays by JSAPI, and nothing is linked", async () => {
    const [{ buyer, id, start, status }, person] = [await newOrder(), newPerson()];
    expect(dataOf(await start()).url).toContain("scope=snsapi_base");
    expect(await buyer.follow(start(), person)).toBe(`/user/trade/pay?order=${id}&payer=known`);
    const trade = pay.openSheet(dataOf(await start()).request);
    expect(trade).toMatchObject({ scene: "wechat", payer: openidOf(person), fen: 19_900 });
    expect(await status()).toBe("pending");
    expect(await pay.notify(Object.assign(trade, { state: "paid" }))).toBe(true);
    expect(await status()).toBe("paid");
    expect((await logIn(person)).user.uid).not.toBe(buyer.user.uid);
  });

  test("an answer for another browser, a snapshot or an outage names no payer, and the order stays", async () => {
    const [{ buyer, start, status }, other] = [await newOrder(), await newOrder()];
    await other.start();
    expect(await other.buyer.follow(start(), newPerson())).toContain("payer=unknown");
    expect(await buyer.follow(start(), newPerson({ snapshot: true }))).toContain("payer=unknown");
    wechat.trouble = "down";
    expect(await buyer.follow(start(), newPerson())).toContain("payer=unknown");
    expect(dataOf(await start()).kind).toBe("authorise");
    expect((await start("alipay")).reason).toBe("not_inside_wechat");
    expect(await status()).toBe("pending");
  });
});

describe("the JS-SDK's signature", () => {
  const page = () => `${college.url}/course/paid?specCode=A%20B&from=timeline#top`;
  const sign = (query) => college.visitor().get("/wechat/signature", { url: page(), ...query });
  const accepted = async (query) => wechat.accepts(dataOf(await sign(query)), page());
  const takeCalls = () => wechat.calls.splice(0);

  async function startAfresh() {
    college.advance(3 * hour);
    expect(await accepted()).toBe(true);
    takeCalls();
  }

  test("is given only for this site's addresses", async () => {
    for (const url of [
      `${college.url}0/`,
      `${college.url}@example.com/`,
      "https://example.com/",
      "/course/paid",
    ])
      expect((await sign({ url })).reason).toBe("foreign_address");
    expect(takeCalls()).toEqual([]);
  });

  test("processes share one ticket, and one of them renews it before it expires", async () => {
    // Each copy of the site has only the database in common with the others.
    const fromMany = async () => {
      const signed = await atOnce(8, () => signPage({ ...college.site }, page(), false));
      expect(signed.filter((each) => wechat.accepts(each, page()))).toHaveLength(8);
      return takeCalls();
    };
    expect(await fromMany()).toEqual(["stable_token", "getticket"]);
    college.advance(115 * minute);
    expect(await fromMany()).toEqual([]);
    college.advance(2 * minute);
    expect(await fromMany()).toEqual(["stable_token", "getticket"]);
  });

  test.each([
    [false, ["getticket", "stable_token", "getticket"]],
    [true, ["getticket", "stable_token", "stable_token forced", "getticket"]],
  ])("a revoked ticket and token are replaced, however many report it", async (stillServed, calls) => {
    await startAfresh();
    college.advance(6 * minute);
    wechat.revoke({ stillServed });
    expect(await accepted()).toBe(false);
    expect(await atOnce(4, () => accepted({ refused: true }))).toEqual([true, true, true, true]);
    expect(await accepted({ refused: true })).toBe(true);
    expect(takeCalls()).toEqual(calls);
  });

  test("a failed renewal keeps the old ticket, and WeChat is asked again after a minute", async () => {
    await startAfresh();
    college.advance(118 * minute);
    wechat.trouble = "unlisted";
    expect(await accepted()).toBe(true);
    college.advance(3 * minute);
    for (const reply of [await sign(), await sign()]) expect(reply.reason).toBe("wechat_unavailable");
    expect(takeCalls()).toEqual(["stable_token", "stable_token"]);
    wechat.trouble = undefined;
    college.advance(minute);
    expect(await accepted()).toBe(true);
  });

  test("the lease of a process that died runs out", async () => {
    college.advance(3 * hour);
    await college.site.db.update(wechatTickets).set({ heldUntil: new Date(+college.site.now() + 30_000) });
    const waiting = accepted();
    college.advance(31);
    expect(await waiting).toBe(true);
  });
});

describe("share cards", () => {
  const cardOf = async (client, path, query) => dataOf(await client.get("/wechat/card", { path, ...query }));
  const codeOf = async (client, query) =>
    new URL((await cardOf(client, "/course/paid", query)).link).searchParams.get("specCode");

  async function expectPng({ imgUrl }) {
    const bytes = Buffer.from(await (await college.visitor().fetch(imgUrl)).arrayBuffer());
    expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
    expect(bytes.readUInt32BE(20)).toBeGreaterThanOrEqual(300);
  }

  test("offerings and /evangelist have one, with a picture that needs no login", async () => {
    expect((await cardOf(college.visitor(), "/course/paid")).title).toBe("语音识别入门");
    for (const path of ["/course/paid", "/certification/rag", "/evangelist"]) {
      const card = await cardOf(college.visitor(), path);
      expect(card.link).toBe(college.url + path);
      await expectPng(card);
    }
    for (const path of ["/", "/course/missing", "/certificate/missing", "/certification/rag/exam"])
      expect(await cardOf(college.visitor(), path)).toBeNull();
  });

  test("an uploaded cover gives the picture a new address and new content", async () => {
    const picture = async () => {
      const { imgUrl } = await cardOf(college.visitor(), "/course/paid");
      return [imgUrl, (await college.visitor().fetch(imgUrl)).headers.get("etag")];
    };
    const before = await picture();
    const coverKey = keyOfLink(await uploadPicture(await college.admin(), "cover"));
    await changeContent(college.site, ({ db }) => db.update(offerings).set({ coverKey }));
    for (const [index, part] of (await picture()).entries()) expect(part).not.toBe(before[index]);
  });

  test("a certificate has one until its holder hides it", async () => {
    const holder = await college.learner();
    await examOf(holder, "rag").pass();
    await examOf(holder, "rag").receive("韩梅梅");
    const [{ number }] = dataOf(await holder.get("/user/certificates"));
    const card = await cardOf(holder, `/certificate/${number}`);
    expect(card.title).toContain("韩梅梅");
    await expectPng(card);
    dataOf(await holder.post(`/user/certificates/${number}/visibility`, { hidden: true }));
    expect(await cardOf(holder, `/certificate/${number}`)).toBeNull();
  });

  test("the link has a club's code for its leader, and for others the one that they came with", async () => {
    const { db, now } = college.site;
    const member = await college.learner({ specCode: "FIRST" });
    const [{ id }] = await db
      .insert(universities)
      .values({ name: "大学", location: "", createdAt: now() })
      .returning();
    await db.insert(clubs).values({ id, name: "社团", introduction: "", specCode: "CLUB", foundedAt: now() });
    // An hourly job drops a member who is not a student there.
    await db.insert(universityNames).values({ key: "大学", name: "大学", universityId: id });
    const student = { name: "李雷", school: "大学", schoolKey: "大学", major: "", validUntil: "2999-01-01" };
    await db.insert(students).values({ ...student, userId: member.user.uid, verifiedAt: now() });
    await db.insert(clubMembers).values({ userId: member.user.uid, clubId: id, joinedAt: now() });
    expect(await codeOf(college.visitor(), { specCode: "A&B" })).toBe("A&B");
    expect(await codeOf(member)).toBe("FIRST");
    expect(await codeOf(member, { specCode: "TODAY" })).toBe("TODAY");
    await db.update(clubMembers).set({ leader: true }).where(eq(clubMembers.clubId, id));
    expect(await codeOf(member, { specCode: "TODAY" })).toBe("CLUB");
  });

  test("an evangelist's link has their own code while they serve", async () => {
    const evangelist = await college.learner();
    await decide(await college.admin(), (await apply(evangelist)).data.id, "approve");
    const { referralUrl } = dataOf(await evangelist.get("/evangelists/me"));
    expect(referralUrl).toContain(`=${await codeOf(evangelist, { specCode: "TODAY" })}`);
    college.advance(370 * day);
    expect(await codeOf(await evangelist.logIn(evangelist.user.email), { specCode: "TODAY" })).toBe("TODAY");
  });
});

test("the domain's verification file is served at the root", async () => {
  expect(await college.visitor().page("/MP_verify_Ab12.txt")).toMatchObject({ status: 200, html: "Ab12" });
  expect((await college.visitor().page("/MP_verify_other.txt")).status).toBe(404);
});
