import { expect, test } from "vitest";
import { keyOfLink, pathOfKey, pathOfLink } from "./file-links";
import { nameUpload } from "./file-names";
import { claimedType } from "./file-types";

const name = (given, naming) =>
  nameUpload(given, claimedType(given, "application/pdf"), { naming, now: new Date(1234), random: 0.5 });

test("a key is a timestamp, or the name with full-width parentheses and four digits", () => {
  expect(name("cv (2).PDF", "timestamp")).toEqual({ filename: "cv (2).PDF", keyName: "1234.PDF" });
  expect(name("简历(2).docx", "batch").keyName).toBe("简历（2）5500.docx");
});

test("a name loses its folders and hidden characters, and ends in its type", () => {
  expect(name("C:\\scans\\a\u202e\n.exe", "timestamp").filename).toBe("a.exe.pdf");
  expect([...name(`${"𠮷".repeat(300)}.pdf`, "batch").filename]).toHaveLength(204);
});

test.each(["a%20b?#+.pdf", "...pdf", ".pdf", "𠮷 '\".png"])("the key of %s survives its address", (given) => {
  const key = `attachments/id/${name(given, "batch").keyName}`;
  expect(keyOfLink(new URL(pathOfKey(key), "https://example.com").href)).toBe(key);
});

test.each(["javascript:alert(1)", "/logout", "/files/a/b/..%2F..%2F..%2Flogout"])(
  "%s is no file's link",
  (link) => {
    expect(pathOfLink(link)).toBeUndefined();
  },
);
