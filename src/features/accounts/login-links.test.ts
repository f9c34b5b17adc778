import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeJump, entryLink, resolveJump, withoutSignOnParameters } from "./login-links";

const site = "https://college.example";
const land = (address) => resolveJump(encodeJump(address), [site]);

test.each([
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  `${site}//example.com`,
  `${site}.example.com/`,
  `${site}@example.com/`,
  "javascript:alert(1)",
  "http://college.example/a",
  "",
])("a jump to %j lands on /", (address) => expect(land(address)).toBe("/"));

test("a jump within the site keeps its query and fragment", () => {
  expect(land(`${site}/course/search?search=语音#top`)).toBe("/course/search?search=%E8%AF%AD%E9%9F%B3#top");
  expect(land(encodeURIComponent(`${site}/a?b=1`))).toBe("/a?b=1");
});

test("the URL-safe alphabet, a lost plus and missing padding are read", () => {
  const jump = encodeJump("/a?~~~???b");
  expect(jump).toMatch(/\+.*\/.*=/);
  for (const spelling of [jump.replaceAll("+", " "), Buffer.from(jump, "base64").toString("base64url")]) {
    expect(resolveJump(spelling, [site])).toBe("/a?~~~???b");
  }
  expect(resolveJump("%%%", [site])).toBe("/");
});

test("no jump ever leaves the site", () => {
  const pieces = fc.array(
    fc.constantFrom("/", "\\", ".", "..", "\t", "%2f", "@", ":", "?", "#", "evil.example", site),
  );
  fc.assert(
    fc.property(pieces, (parts) => new URL(land(parts.join("")), site).origin === site),
    { seed: 1, numRuns: 3000 },
  );
});

test("sign-on parameters go, and the others keep their spelling", () => {
  expect(
    withoutSignOnParameters(`${site}/?token=1&a=b%20c+d&account_id=2&accountId=3&ssoSessionId=4&tokens=5#h`),
  ).toBe(`${site}/?a=b%20c+d&tokens=5#h`);
  expect(withoutSignOnParameters(`${site}/?token=1`)).toBe(`${site}/`);
});

test("going from login to register keeps the jump and the referral code", () => {
  expect(entryLink("/register", `${site}/login?jump=L2E%3D&specCode=A%20B`)).toBe(
    "/register?jump=L2E%3D&specCode=AB",
  );
});
