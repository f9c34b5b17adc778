import { request } from "node:http";
import { eq } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { checkOwnUploads, citeFiles, sweepUploadsJob } from "~/features/files/server";
import { jobs } from "~/platform/jobs/tables";
import { inTransaction } from "~/platform/site";
import { day, hour, minute } from "~/platform/time";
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

const college = collegeForTests({ UPLOAD_QUOTA_MB: "1" });
const cite = (subject, keys) => inTransaction(college.site, (tx) => citeFiles(tx, subject, keys));
const keysOf = (client, ...links) => checkOwnUploads(college.site, client.user.uid, links);
const remove = (client, link) => client.post("/business-api/upload/remove", { link });
const statusOf = async (client, link) => (await client.fetch(link, { method: "HEAD" })).status;

// The site's own sweep would hold a copy of an upload just as a test counts the objects.
beforeAll(() => college.site.db.delete(jobs).where(eq(jobs.kind, sweepUploadsJob.kind)));

function sweepAfter(seconds) {
  college.advance(seconds);
  return sweepUploadsJob.run(college.site);
}

test("the sweep takes what was never finished or never cited, and leaves nothing behind", async () => {
  const learner = await college.learner();
  const [cited, dropped, drafted] = await atOnce(3, async () => (await attach(learner)).link);
  await cite("application:1", await keysOf(learner, cited, dropped));
  const unconfirmed = dataOf(await askToUpload(learner, "a.pdf"));
  await put(unconfirmed.uploadUrl, sample("pdf"));
  await askToUpload(learner, "never.pdf", { size: 900_000 });
  expect((await askToUpload(learner, "a.pdf", { size: 900_000 })).reason).toBe("quota_exceeded");
  const statuses = () =>
    Promise.all([cited, dropped, drafted, unconfirmed.s3Url].map((link) => statusOf(learner, link)));

  await sweepAfter(3 * hour);
  expect((await askToUpload(learner, "a.pdf", { size: 900_000 })).code).toBe(0);
  // S3 takes this, though the file has been checked.
  await put(unconfirmed.uploadUrl, sample("png"));
  await sweepAfter(13 * day);
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await cite("application:1", await keysOf(learner, cited, cited));
  await sweepAfter(2 * day);
  expect(await statuses()).toEqual([200, 200, 404, 404]);
  await sweepAfter(13 * day);
  expect(await statuses()).toEqual([200, 404, 404, 404]);
  expect(await storedObjects(college.env)).toHaveLength(1);
});

test.each([
  ["sized PUTs", (client, bytes) => uploadByPut(client, "a.pdf", bytes, { size: bytes.length })],
  ["unsized PUTs", (client, bytes) => uploadByPut(client, "a.pdf", bytes)],
  ["forms", (client, bytes) => uploadByForm(client, "a.pdf", bytes)],
])("parallel %s stay within the quota, and a removal frees room", async (_, upload) => {
  const learner = await college.learner();
  const before = await storedObjects(college.env);
  const bytes = pdfOfSize(300_000);
  const replies = await atOnce(10, () => upload(learner, bytes));
  const kept = replies.filter(({ code }) => code === 0);
  expect(kept).toHaveLength(3);
  expect(replies.filter(({ reason }) => reason === "quota_exceeded")).toHaveLength(7);
  expect(await storedObjects(college.env)).toHaveLength(before.length + 3);
  dataOf(await remove(learner, kept[0].data.s3Url));
  expect((await upload(learner, bytes)).code).toBe(0);
});

test("only the owner removes an upload, and not while it is cited", async () => {
  const [owner, other] = await atOnce(2, () => college.learner());
  const before = await storedObjects(college.env);
  const { link } = await attach(owner);
  expect((await remove(other, link)).reason).toBe("upload_not_found");
  await cite("application:2", await keysOf(owner, link));
  expect((await remove(owner, link)).reason).toBe("upload_in_use");
  await cite("application:2", []);
  dataOf(await remove(owner, link));
  expect(await storedObjects(college.env)).toEqual(before);
});

test("of a citation and a removal at once, exactly one wins", async () => {
  const learner = await college.learner();
  await atOnce(10, async (index) => {
    const { link } = await attach(learner);
    const keys = await keysOf(learner, link);
    const removal = remove(learner, link);
    if (index % 2) await learner.get("/login/userInfo");
    const cited = await cite(`race:${index}`, keys).catch(({ reason }) => reason);
    expect([
      [undefined, "upload_in_use", 200],
      ["upload_not_found", undefined, 404],
    ]).toContainEqual([cited, (await removal).reason, await statusOf(learner, link)]);
  });
});

test.skipIf(s3Endpoint)("an address lapses after ten minutes", async () => {
  const { uploadUrl } = dataOf(await askToUpload(await college.learner(), "a.pdf"));
  college.advance(11 * minute);
  expect((await put(uploadUrl, sample("pdf"))).status).toBe(403);
});

test.each(s3Endpoint ? ["POST"] : ["POST", "PUT"])(
  "a %s that breaks off leaves nothing and frees its room",
  async (method) => {
    const learner = await college.learner();
    const before = await storedObjects(college.env);
    const type = "multipart/form-data; boundary=b";
    const address =
      method === "PUT"
        ? dataOf(await askToUpload(learner, "a.pdf", { contentType: type })).uploadUrl
        : `${college.url}/proapi/business-api/upload`;
    const cookie = [...learner.cookies].map((pair) => pair.join("=")).join("; ");
    const sending = request(address, {
      method,
      headers: { cookie, "content-type": type, "content-length": megabyte },
    });
    sending.on("error", () => {});
    sending.write('--b\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF-1.7\n');
    const patiently = { timeout: 20_000 };
    await expect.poll(() => storedObjects(college.env), patiently).toHaveLength(before.length + 1);
    sending.destroy();
    await expect.poll(() => storedObjects(college.env), patiently).toEqual(before);
    expect((await askToUpload(learner, "a.pdf", { size: megabyte })).code).toBe(0);
  },
);
