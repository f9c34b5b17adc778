import { expect, test } from "vitest";
import { readPack } from "~/features/packs/server";
import { atOnce, dataOf } from "../support/client";
import { collegeForTests } from "../support/college";
import { certificationPack, coursePack } from "../support/packs";
import { s3Endpoint } from "../support/s3";
import { clip, clipLayouts, gbkSubtitles, videoChapter } from "../support/videos";

const college = collegeForTests();
const film = await clip(100);
const stream = "https://127.0.0.1:9/a/index.m3u8";
const filesOf = (settings, files) => ({
  "chapters/02-deep.md": videoChapter("视频", settings),
  "chapters/课.mp4": film,
  "chapters/课.zh.srt": gbkSubtitles,
  ...files,
});
const read = (settings, files) => readPack(coursePack("read", {}, filesOf(settings, files)));
const placed = (faults) => faults.map(({ line, reason }) => `${line} ${reason}`);

async function watcher(slug, settings = "video: 课.mp4") {
  await college.import(coursePack(slug, {}, filesOf(settings)));
  const client = await college.learner();
  const path = `/course/${slug}/chapter-video`;
  const post = (played, more) => client.post(path, { chapterId: "deep", played, position: 0, ...more });
  return {
    post,
    async report(wait, played, more) {
      college.advance(wait);
      return dataOf(await post(played, more));
    },
    watching: async () => dataOf(await client.get(path, { chapterId: "deep" })),
    study: () => client.post(`/course/${slug}/chapter-study`, { chapterId: "deep" }),
    studied: async () => (await client.get(`/course/${slug}/chapters`)).data[1].studied,
  };
}

test.each(clipLayouts)("the length of a file is measured: %s", async (layout) => {
  const { value } = await read("video: 课.mp4", { "chapters/课.mp4": await clip(180, layout) });
  expect(value.chapters[1]).toMatchObject({ minutes: 4, video: { kind: "file", seconds: 180 } });
});

test("the media map holds the video and its subtitles as they were written", async () => {
  const { value } = await read("video: 课.mp4\nsubtitles: 课.zh.srt");
  const { media, video } = value.chapters[1];
  const bytesOf = (path) => value.media.find(({ key }) => key === media[path]).read();
  expect(Object.keys(media)).toHaveLength(2);
  expect((await bytesOf("chapters/课.mp4")).equals(film)).toBe(true);
  expect(await bytesOf("chapters/课.zh.srt")).toEqual(gbkSubtitles);
  expect(video.subtitles).toMatchObject([{ label: "中文", language: "zh" }]);
});

test.each([
  ["https://www.bilibili.com/video/BV1aa411b7cc/?p=3&vd_source=x", "bvid=BV1aa411b7cc&p=3"],
  ["https://m.bilibili.com/video/av17?t=30", "aid=17&t=30"],
  ["//player.bilibili.com/player.html?aid=17&bvid=BV1aa411b7cc&page=2", "bvid=BV1aa411b7cc&p=2"],
])("%s becomes the player's address", async (address, query) => {
  const { video } = (await read(`video: ${address}`)).value.chapters[1];
  expect(video.url).toBe(`https://player.bilibili.com/player.html?${query}&autoplay=0`);
});

test.each([
  ["video: none.mp4", "2 video_file_missing"],
  ["video: ../../a.mp4", "2 video_file_missing"],
  ["video: 课.zh.srt", "2 video_type_unsupported"],
  ["video: text.mp4", "null video_unreadable"],
  ["video: empty.mp4", "null video_unreadable"],
  ["video: cut.mp4", "null video_unreadable"],
  ["video: https://127.0.0.1/a.mp4", "2 video_address_unsupported"],
  ["video: https://a;b.invalid/a.m3u8", "2 video_address_unsupported"],
  ["video: https://bilibili.com.invalid/video/BV1aa411b7cc", "2 video_address_unsupported"],
  [`video: ${stream}\nvideoHosts: https://*.invalid`, "3 video_host_invalid"],
  ["video: 课.mp4\nsubtitles: [课.mp4]", "3 subtitles_type_unsupported"],
])("%j is refused", async (settings, fault) => {
  const broken = {
    "chapters/text.mp4": "text",
    "chapters/empty.mp4": "",
    "chapters/cut.mp4": film.subarray(0, 50_000),
  };
  expect(placed((await read(settings, broken)).faults)).toEqual([fault]);
});

test("a setting that does nothing, and a stream without a length, get a notice", async () => {
  expect(placed((await read("subtitles: 课.zh.srt")).notices)).toContain("2 video_key_unused");
  expect(placed((await read(`video: ${stream}`)).notices)).toContain("2 video_length_unstated");
});

test("a file and its subtitles are behind the chapter's lock, and the file comes in ranges", async () => {
  const pack = certificationPack("locked", {}, {}, filesOf("video: 课.mp4\nsubtitles: 课.zh.srt"));
  await college.import(pack);
  const { video } = (await readPack(pack)).value.chapters[1];
  const [file, subtitles] = [`/files/${video.key}`, `/files/${video.subtitles[0].key}`];
  const client = await college.learner();
  for (const path of [file, subtitles]) expect((await client.fetch(path)).status).toBe(404);
  const report = { chapterId: "deep", played: [], position: 0 };
  expect((await client.post("/course/locked/chapter-video", report)).reason).toBe("not_signed_up");

  await client.post("/course/locked/signup");
  expect(await (await client.fetch(subtitles)).text()).toContain("你好 a&lt;b");
  const headers = { range: "bytes=0-1" };
  let reply = await client.fetch(file, { headers });
  if (s3Endpoint) {
    const signed = new URL(reply.headers.get("location"));
    expect([reply.status, signed.searchParams.get("X-Amz-Expires")]).toEqual([302, "900"]);
    expect((await fetch(signed.origin + signed.pathname)).status).toBe(403);
    reply = await fetch(signed, { headers });
  }
  expect([reply.status, reply.headers.get("content-type"), (await reply.arrayBuffer()).byteLength]).toEqual([
    206,
    "video/mp4",
    2,
  ]);
});

test("only what was played counts, once, and 90% completes the chapter", async () => {
  const { report, watching, study, studied } = await watcher("honest");
  await report(0, []);
  await report(30, [[0, 30]]);
  expect(
    (
      await report(
        40,
        [
          [10, 40],
          [95, 500],
        ],
        { position: 97.5 },
      )
    ).percent,
  ).toBe(45);
  expect(await watching()).toEqual({
    percent: 45,
    position: 97.5,
    length: 100,
    spans: [
      [0, 40],
      [95, 100],
    ],
  });
  expect((await report(50, [[40, 84.9]])).percent).toBe(89);
  expect(await study()).toMatchObject({ status: 409, reason: "video_not_watched" });
  expect(await studied()).toBe(false);
  await report(1, [[84, 85]]);
  expect(await studied()).toBe(true);
  expect((await study()).data.progress).toBe(50);
});

test("neither twenty reports at once nor a day away outruns the clock", async () => {
  const { report, post, watching } = await watcher("hasty", `video: ${stream}\nvideoLength: 1h`);
  const started = Date.now();
  expect((await report(0, [[0, 3600]])).spans).toEqual([]);
  college.advance(10);
  await atOnce(20, () => post([[0, 3600]]));
  const [[, credited]] = (await watching()).spans;
  expect(credited).toBeGreaterThanOrEqual(20);
  expect(credited).toBeLessThanOrEqual(20.01 + (2 * (Date.now() - started)) / 1000);
  expect((await report(86_400, [[0, 3600]])).spans[0][1]).toBeCloseTo(credited + 120);
});

test.each([
  ["measured", "video: 课.mp4"],
  ["stated", `video: ${stream}\nvideoLength: 100s`],
])("a browser cannot shorten a %s length", async (slug, settings) => {
  const { report } = await watcher(slug, settings);
  await report(0, [], { length: 10 });
  expect((await report(10, [[0, 10]], { length: 10 })).percent).toBe(10);
});

test("a stream without a stated length takes the longest reported", async () => {
  const { report } = await watcher("unstated", `video: ${stream}`);
  await report(0, [], { length: 50 });
  expect((await report(10, [[0, 10]], { length: 10 })).percent).toBe(20);
});

test("a replaced video is watched afresh, and a studied chapter stays studied", async () => {
  const { report, watching, study } = await watcher("replaced");
  await report(0, []);
  await report(60, [[0, 100]]);
  await college.import(
    coursePack("replaced", {}, filesOf("video: 课.mp4", { "chapters/课.mp4": await clip(20) })),
  );
  expect(await watching()).toMatchObject({ percent: 0, length: 20 });
  expect((await study()).code).toBe(0);
});

test("a report past its limits is refused, and a Bilibili chapter is marked by hand", async () => {
  const { post, study } = await watcher("embedded", "video: https://www.bilibili.com/video/BV1aa411b7cc");
  for (const played of [[[-1, 2]], [[0, 1e9]], [[1]], Array(201).fill([0, 1])])
    expect((await post(played)).status).toBe(400);
  expect((await post([])).reason).toBe("video_not_found");
  expect((await study()).code).toBe(0);
});
