import { describe, expect, test } from "vitest";
import { checkOwnUploads, citeFiles } from "~/features/files/server";
import { parseConfig } from "~/platform/config/config";
import { inTransaction } from "~/platform/site";
import { bucketOf } from "~/platform/storage/s3";
import { atOnce, dataOf } from "../support/client";
import { collegeForTests } from "../support/college";
import { s3Endpoint } from "../support/s3";
import {
  askToUpload,
  attach,
  megabyte,
  pdfOfSize,
  put,
  sample,
  storedObjects,
  uploadByForm,
  uploadByPut,
} from "../support/uploads";

const college = collegeForTests();
const page = Buffer.from("<!doctype html><p>%PDF-1.7</p>");
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const same = async (response, bytes) => (await bytesOf(response)).equals(bytes);

/** The mark of a compound file, and a stream's name where its directory would have it. */
function compoundFile(stream) {
  const bytes = Buffer.alloc(100_000);
  bytes.write("d0cf11e0a1b11ae1", "hex");
  bytes.write(stream, 90_112, "utf16le");
  return bytes;
}

describe.each([
  ["a presigned PUT", uploadByPut],
  ["a form", uploadByForm],
])("by %s", (_, upload) => {
  test.each([
    ["a.pdf", sample("pdf"), "application/pdf"],
    ["marked.pdf", Buffer.concat([Buffer.from("\ufeff\r\n"), sample("pdf")]), "application/pdf"],
    ["a.png", sample("png"), "image/png"],
    ["screenshot.jpg", sample("png"), "image/png"],
    ["a.docx", sample("docx"), "wordprocessingml"],
    ["renamed.doc", sample("docx"), "wordprocessingml"],
    ["a.doc", compoundFile("WordDocument"), "application/msword"],
    ["rich.doc", Buffer.from("{\\rtf1 text}"), "application/msword"],
  ])("%s is kept, and served as what it is", async (name, bytes, type) => {
    const learner = await college.learner();
    const response = await learner.fetch(dataOf(await upload(learner, name, bytes)).s3Url);
    expect(response.headers.get("content-type")).toContain(type);
    expect(await same(response, bytes)).toBe(true);
  });

  test("a file of another kind is refused and not kept, whatever it is called", async () => {
    const learner = await college.learner();
    const before = await storedObjects(college.env);
    const spreadsheet = Buffer.from(sample("docx").toString("latin1").replaceAll("word/", "xl/x/"), "latin1");
    for (const [name, bytes, reason] of [
      ["page.html", page, "file_type_refused"],
      ["page.pdf", page, "file_content_refused"],
      ["page.doc", page, "file_content_refused"],
      ["program.png", Buffer.from("MZ\x90\0"), "file_content_refused"],
      ["sheet.doc", compoundFile("Workbook"), "file_content_refused"],
      ["sheet.docx", spreadsheet, "file_content_refused"],
      ["photo.pdf", sample("jpg"), "file_content_refused"],
      ["empty.pdf", Buffer.alloc(0), "file_empty"],
    ]) {
      expect(await upload(learner, name, bytes), name).toMatchObject({ status: 400, reason });
    }
    expect(await storedObjects(college.env)).toEqual(before);
  });

  test("the key is renamed, and the download keeps the name", async () => {
    const learner = await college.learner();
    const name = "证明（副本） #1.JPEG";
    for (const [naming, ending] of [
      ["timestamp", /\/\d{13}\.JPEG$/],
      ["batch", /\/证明（副本）__1\d{4}\.JPEG$/],
    ]) {
      const { s3Url } = dataOf(await upload(learner, name, sample("jpg"), { naming }));
      expect(decodeURIComponent(s3Url)).toMatch(ending);
      const response = await learner.fetch(`${s3Url}?download`);
      expect(decodeURIComponent(response.headers.get("content-disposition"))).toMatch(
        new RegExp(`^attachment;.*''${name}$`),
      );
      expect(await same(response, sample("jpg"))).toBe(true);
    }
  });

  test("a file accepted for its media type is saved under that type's extension", async () => {
    const learner = await college.learner();
    const { s3Url } = dataOf(
      await upload(learner, "scan.html", sample("pdf"), { contentType: "application/pdf" }),
    );
    expect((await learner.fetch(s3Url)).headers.get("content-disposition")).toContain('"scan.html.pdf"');
  });

  test("avatars and covers are public images, and covers are for administrators", async () => {
    const [learner, admin] = [await college.learner(), await college.admin()];
    for (const [client, purpose] of [
      [learner, "avatar"],
      [admin, "cover"],
    ]) {
      const { s3Url } = dataOf(await upload(client, "a.png", sample("png"), { purpose }));
      expect((await college.visitor().fetch(s3Url)).headers.get("cache-control")).toContain("public");
      expect((await upload(client, "a.pdf", sample("pdf"), { purpose })).reason).toBe("image_type_refused");
    }
    const large = Buffer.alloc(2 * megabyte + 1, sample("png"));
    expect((await upload(learner, "a.png", large, { purpose: "avatar" })).reason).toBe("file_too_large");
    expect((await upload(learner, "a.png", sample("png"), { purpose: "cover" })).status).toBe(403);
    expect((await upload(college.visitor(), "a.png", sample("png"))).status).toBe(401);
  });
});

test("fileToken's address, with its host swapped and no query, is the file's", async () => {
  const learner = await college.learner();
  const query = { objectName: "a.pdf", contentType: "application/pdf" };
  const address = dataOf(await learner.get("/developer/user/fileToken", query));
  expect((await put(address, sample("pdf"), "application/pdf")).status).toBe(200);
  const link = college.url + new URL(address).pathname;
  expect(await same(await learner.fetch(link, { redirect: "follow" }), sample("pdf"))).toBe(true);
  expect(await checkOwnUploads(college.site, learner.user.uid, [link])).toHaveLength(1);
});

test("an address binds its type, size and key", async () => {
  const learner = await college.learner();
  const { uploadUrl, s3Url } = dataOf(await askToUpload(learner, "a.pdf", { size: 100 }));
  expect((await put(uploadUrl, pdfOfSize(101))).status).toBe(403);
  expect((await put(uploadUrl, pdfOfSize(100), "text/html")).status).toBe(403);
  expect((await put(uploadUrl.replace(".pdf?", ".png?"), pdfOfSize(100))).status).toBe(403);
  expect((await put(`${uploadUrl.split("?")[0]}?x-amz-acl=private`, pdfOfSize(100))).status).toBe(403);
  expect((await learner.fetch(s3Url)).status).toBe(404);
  expect((await put(uploadUrl, pdfOfSize(100))).status).toBe(200);
});

test("a checked file cannot be replaced through its address", async () => {
  const learner = await college.learner();
  const { uploadUrl, s3Url: link } = dataOf(await askToUpload(learner, "a.pdf"));
  await atOnce(5, () => put(uploadUrl, sample("pdf")));
  const checks = await atOnce(5, () => learner.post("/business-api/upload/confirm", { link }));
  expect(checks.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  await put(uploadUrl, page);
  expect(await same(await learner.fetch(link), sample("pdf"))).toBe(true);
});

test("an attachment is read by its owner, and by reviewers once it is cited", async () => {
  const [owner, other, reviewer] = await atOnce(3, () => college.learner());
  dataOf(
    await (await college.admin()).post(`/admin/users/${reviewer.user.uid}/roles`, { roles: ["reviewer"] }),
  );
  const { s3Url: link, uploadUrl } = dataOf(await uploadByPut(owner, "a.pdf", sample("pdf")));
  const statuses = () =>
    Promise.all(
      [owner, reviewer, other, college.visitor()].map(async (client) => (await client.fetch(link)).status),
    );
  expect(await statuses()).toEqual([200, 404, 404, 404]);
  const keys = await checkOwnUploads(college.site, owner.user.uid, [link]);
  await inTransaction(college.site, (tx) => citeFiles(tx, "application:1", keys));
  expect(await statuses()).toEqual([200, 200, 404, 404]);
  expect((await fetch(uploadUrl)).ok).toBe(false);
  if (!s3Endpoint) return;
  for (const key of await storedObjects(college.env)) {
    expect((await fetch(`${s3Endpoint}/${college.env.S3_BUCKET}/${key}`)).status).toBe(403);
  }
});

test("an upload is served in ranges, and never as a page", async () => {
  const learner = await college.learner();
  const pdf = await learner.fetch((await attach(learner)).link, { headers: { range: "bytes=0-1" } });
  expect([pdf.status, await pdf.text()]).toEqual([206, "%P"]);
  expect(Object.fromEntries(pdf.headers)).toMatchObject({
    "content-range": `bytes 0-1/${sample("pdf").length}`,
    "content-security-policy": expect.stringContaining("default-src 'none'"),
    "x-content-type-options": "nosniff",
    "cache-control": "private, no-cache",
  });
  const { link } = await attach(learner, "a.png", Buffer.concat([sample("png"), page]), {
    contentType: "text/html",
  });
  const { headers } = await learner.fetch(link);
  expect(headers.get("content-type")).toBe("image/png");
  expect(headers.get("content-security-policy")).toContain("sandbox");
});

test("only one's own finished uploads of the right purpose can be cited", async () => {
  const [owner, other] = await atOnce(2, () => college.learner());
  const reasonFor = (link) =>
    checkOwnUploads(college.site, owner.user.uid, [link]).catch(({ reason }) => reason);
  const avatar = await attach(owner, "a.png", sample("png"), { purpose: "avatar" });
  for (const link of [(await attach(other)).link, avatar.link, "", "/files/a/b/%", "/files/a/b/%00"]) {
    expect(await reasonFor(link), link).toBe("upload_not_found");
  }
  expect(await reasonFor(dataOf(await askToUpload(owner, "a.pdf")).s3Url)).toBe("upload_unfinished");
  // The link is stored and shown as it was sent, so it may not lead elsewhere.
  const { link } = await attach(owner);
  expect(await reasonFor(link.replace(college.url, "https://elsewhere.example"))).toBe("upload_not_found");
});

test("a form needs its token, its file and its end", async () => {
  const learner = await college.learner();
  const token = dataOf(await learner.get("/api/csrfToken"));
  const [signed, file] = [
    [token.name, token.value],
    ["file", new File([sample("pdf")], "a.pdf")],
  ];
  const send = (fields, headers?) => {
    const body = new FormData();
    for (const [name, value] of fields) body.append(name, value);
    return learner.call("/business-api/upload", { method: "POST", body, headers });
  };
  const before = await storedObjects(college.env);
  expect((await send([file])).reason).toBe("csrf_token_invalid");
  expect((await send([signed])).reason).toBe("file_missing");
  expect((await send([signed, file, ["purpose", "avatar"]])).reason).toBe("field_after_file");
  expect((await send([signed, file], { "sec-fetch-site": "cross-site" })).reason).toBe("cross_origin");
  expect((await learner.post("/business-api/upload")).reason).toBe("file_missing");
  const broken = await learner.call("/business-api/upload", {
    method: "POST",
    headers: { "content-type": "multipart/form-data; boundary=b" },
    body: '--b\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-1.7',
  });
  expect(broken.reason).toBe("malformed_body");
  expect(await storedObjects(college.env)).toEqual(before);
  expect((await send([file, signed, file])).code).toBe(0);

  const { paths } = await learner.get("/openapi.json");
  expect(
    paths["/business-api/upload"].post.requestBody.content["multipart/form-data"].schema.required,
  ).toEqual(["file"]);
});

test("S3 settings come together, and decide where the bucket's name goes", () => {
  expect(() => parseConfig({ S3_BUCKET: "college" })).toThrow(/S3_ENDPOINT.*\n.*S3_ACCESS_KEY_ID/);
  const keys = { S3_BUCKET: "college", S3_ACCESS_KEY_ID: "id", S3_SECRET_ACCESS_KEY: "secret" };
  const urlOf = (S3_ENDPOINT, S3_PATH_STYLE?) =>
    bucketOf(parseConfig({ ...keys, S3_ENDPOINT, S3_PATH_STYLE })).url;
  expect(urlOf("https://s3.example.com")).toBe("https://college.s3.example.com/");
  expect(urlOf("https://s3.example.com", "true")).toBe("https://s3.example.com/college/");
  expect(urlOf("http://127.0.0.1:8333")).toBe("http://127.0.0.1:8333/college/");
});

describe("with CDN_BASE", () => {
  const behind = collegeForTests({ CDN_BASE: "https://cdn.example.com" });

  test("addresses are on it, and can be cited", async () => {
    const learner = await behind.learner();
    const { link } = await attach(learner);
    expect(link).toMatch(/^https:\/\/cdn\.example\.com\/files\/attachments\//);
    expect(await checkOwnUploads(behind.site, learner.user.uid, [link])).toHaveLength(1);
  });
});
