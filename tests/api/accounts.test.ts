import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { users } from "~/features/accounts/tables";
import { atOnce, newEmail, password } from "../support/client";
import { collegeForTests } from "../support/college";
import { codeOf } from "../support/mail";

const college = collegeForTests();
const base64 = (text) => Buffer.from(text).toString("base64");
const logIn = (email, typed) => college.visitor().post("/login/password", { email, password: typed });

describe("registering and logging in", () => {
  test("a visitor has no data; a learner has a nickname, an id cookie and a separate HttpOnly login", async () => {
    const client = college.visitor();
    expect(await client.get("/login/userInfo")).toMatchObject({ status: 200, code: 0, has_data: 0 });
    const response = await client.fetch("/proapi/login/register", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ email: newEmail(), password, nickname: " 小明 " }),
    });
    const [login, account] = response.headers.getSetCookie();
    expect(login).toMatch(/^aicollege_session=.*HttpOnly/);
    expect(account).not.toContain("HttpOnly");
    const uid = client.cookies.get("account_id");
    expect(await client.get("/login/userInfo")).toMatchObject({
      has_data: 1,
      data: { uid, nickname: "小明", avatar: "" },
    });
    expect((await client.get("/login/getCookie")).data).toEqual({ account_id: uid });

    client.cookies.delete("aicollege_session");
    expect((await client.get("/login/userInfo")).has_data).toBe(0);
  });

  test("an address's case, width and stray spaces do not matter", async () => {
    await college.learner({ email: "  Li.Lei@Example.COM\u3000" });
    expect((await logIn("ｌｉ.lei＠example.com ", password)).data.email).toBe("li.lei@example.com");
    const again = await college
      .visitor()
      .post("/login/register", { email: "LI.LEI@example.com", password, nickname: "x" });
    expect(again).toMatchObject({
      status: 409,
      code: 200,
      reason: "email_taken",
      errors: [{ field: "email" }],
    });
  });

  test("twenty registrations of one address at once make one account", async () => {
    const account = { email: newEmail(), password, nickname: "x" };
    const replies = await atOnce(20, () => college.visitor().post("/login/register", account));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  });

  test("each bad field is named, in the caller's language", async () => {
    const reply = await college
      .visitor()
      .post("/login/register?lang=en", { email: "a@", password: "short", nickname: " " });
    expect(reply.errors).toEqual([
      { field: "email", message: "Please enter a valid email address" },
      { field: "password", message: "A password has 8 to 200 characters" },
      { field: "nickname", message: "Please enter a nickname" },
    ]);
  });

  test("the referral code is stored without its whitespace", async () => {
    const { user } = await college.learner({ specCode: " AB\t12\u3000C " });
    const [row] = await college.site.db.select().from(users).where(eq(users.id, user.uid));
    expect(row.specCode).toBe("AB12C");
  });

  test("a wrong password and an unknown address get the same 400", async () => {
    const { user } = await college.learner();
    const wrong = await logIn(user.email, "not the password");
    expect(wrong).toMatchObject({ status: 400, code: 200, reason: "wrong_password" });
    expect(await logIn(newEmail(), password)).toEqual(wrong);
  });

  test("guessing is throttled by account, even in parallel, and for a while only", async () => {
    const [{ user }, other] = [await college.learner(), await college.learner()];
    const guesses = await atOnce(15, (index) => logIn(user.email, `guess ${index}`));
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(10);
    expect(await logIn(user.email.toUpperCase(), password)).toMatchObject({
      status: 429,
      reason: "rate_limited",
    });
    expect((await logIn(other.user.email, password)).status).toBe(200);
    college.advance(15 * 60 + 1);
    expect((await logIn(user.email, password)).status).toBe(200);
  });

  test("a login in use is extended, and an idle one ends", async () => {
    const [busy, idle] = [await college.learner(), await college.learner()];
    college.advance(20 * 86_400);
    await busy.get("/login/userInfo");
    college.advance(20 * 86_400);
    expect((await busy.get("/login/userInfo")).has_data).toBe(1);
    expect((await idle.get("/login/userInfo")).has_data).toBe(0);
  });
});

describe("links by mail", () => {
  test("the mailed link confirms the address", async () => {
    const client = await college.learner();
    expect(client.user.confirmed).toBe(false);
    const { link } = await college.mail(client.user.email, /confirm-email/);
    expect(link).toContain(`${college.url}/confirm-email?code=`);
    expect((await client.post("/login/confirm-email", { code: "made-up" })).reason).toBe("link_invalid");
    expect((await college.visitor().post("/login/confirm-email", { code: codeOf(link) })).code).toBe(0);
    expect((await client.get("/login/userInfo")).data.confirmed).toBe(true);
  });

  test("a reset link works once, ends other logins, and lifts the throttle", async () => {
    const client = await college.learner();
    const { email } = client.user;
    await atOnce(11, () => logIn(email, "wrong"));
    const asked = await college.visitor().post("/login/forgot-password", { email });
    expect(await college.visitor().post("/login/forgot-password", { email: newEmail() })).toEqual(asked);

    const reset = {
      code: codeOf((await college.mail(email, /reset-password/)).link),
      password: "a new password",
    };
    const replies = await atOnce(5, () => college.visitor().post("/login/reset-password", reset));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400, 400]);
    expect((await client.get("/login/userInfo")).has_data).toBe(0);
    expect((await logIn(email, password)).status).toBe(400);
    expect((await logIn(email, "a new password")).data.confirmed).toBe(true);
  });

  test("a reset link expires, and a confirmation link cannot set a password", async () => {
    const { email } = (await college.learner()).user;
    await college.visitor().post("/login/forgot-password", { email });
    const links = [await college.mail(email, /reset-password/), await college.mail(email, /confirm-email/)];
    college.advance(3601);
    for (const { link } of links) {
      expect(
        (await college.visitor().post("/login/reset-password", { code: codeOf(link), password })).reason,
      ).toBe("link_invalid");
    }
  });
});

describe("logging out", () => {
  const logOut = (client, callback, headers) =>
    client.fetch(`/proapi/login/SSOLogout?callback=${encodeURIComponent(base64(callback))}`, { headers });

  test("ends the login on the server and follows the callback", async () => {
    const client = await college.learner();
    const stolen = Object.assign(college.visitor(), { cookies: new Map(client.cookies) });
    const response = await logOut(client, `${college.url}/course/search?search=语音`);
    expect([response.status, response.headers.get("location")]).toEqual([
      302,
      "/course/search?search=%E8%AF%AD%E9%9F%B3",
    ]);
    expect([...client.cookies]).toEqual([]);
    expect((await stolen.get("/login/userInfo")).has_data).toBe(0);
  });

  test("never leaves the site", async () => {
    expect((await logOut(college.visitor(), "https://example.com/")).headers.get("location")).toBe("/");
  });

  test.each([
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
    { referer: "https://example.com/" },
  ])("asks first when the link came with %o", async (headers) => {
    const client = await college.learner();
    expect((await logOut(client, "/", headers)).headers.get("location")).toMatch(/^\/logout\?/);
    expect((await client.get("/login/userInfo")).has_data).toBe(1);
  });
});

describe("roles", () => {
  test("only an administrator gives them, and the last administrator stays", async () => {
    const [admin, learner] = [await college.admin(), await college.learner()];
    const setRoles = (client, { user }, roles) => client.post(`/admin/users/${user.uid}/roles`, { roles });
    expect((await setRoles(learner, learner, ["administrator"])).status).toBe(403);
    expect((await setRoles(admin, admin, [])).reason).toBe("last_administrator");
    expect((await setRoles(admin, learner, ["editor"])).data).toEqual({
      id: learner.user.uid,
      roles: ["editor"],
    });
    expect((await learner.get("/login/userInfo")).data.roles).toEqual(["editor"]);
  });
});
