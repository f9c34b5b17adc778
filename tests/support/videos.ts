import { once } from "node:events";
import { createServer } from "node:http";
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";

// One frame of five white bars on blue, 256 by 144, as Chromium's VideoEncoder wrote it.
const frames = {
  avc: "AAABL2W4AAQAABf//+CKKAAIBt3jgACCdHAAEAmI7ycnJycnJycnJycnJycnN3rrrrrrrrrrrrrrrrrrrrrr/iH/gjigACDl4gAAgLAAPEAAKgn4f/hGIAAbA7EAkaeuuuuuuuuuuv+If+COKAAIOXiAACAsAA8QAAqCfh/+EYgABsDsQCRpzczk7/xD/sEcUAAQcvEAAEBYAB4gABUE/D/8IxAADYHYgEjT1111111/xD/wRxQABBy8QAAQFgAHiAAFQT8P/wjEAANgdiASNObmcnenp6c3M5O/8Q/7BHFAAEHLxAABAWAAeIAAVBPw//CMQAA2B2IBI09dddddra09PT09PTzre1rrrrrrrrtbWnp51va1111111111112trXXXXXXXXXXXXXXXXXXXXXXXg==",
  vp8: "MBQAnQEqAAGQAAEHCIWFiJmEiAWCIkxwD/AcABkffAhwn4D+APVrMR4D+Jf8B/2v9p5xnQXvp+C+f+QM/oD9AP6Aim3vWzIRWFa/LEgJASAkBICQEgGBCvGi/KKQf3hzWA6WSJaetjHUwNPKazotuBgp1FZ1Ri7+rsRGMfTvh+n7T1r5qIBPXnbH1ePZ34UxICMm/G/aTT835YkBH5hUmF1QECtfliQF1P+A9joQM0RMyE+fDlMBen02pzIGrWj2NSqsRSen02pzIGrWj2NSqsRSen02vIgdQh1r/8dG0tun02pzIGrWj2NSqsRSen02vIgdQh1r/9Rd6I41D4biepIMbtcQvh/mk2kJ63f4l/DcQA==",
};
const configs = {
  avc: {
    codec: "avc1.42c00b",
    description: Buffer.from("AULAC//hABFnQsALjI1AgJk3AQ0BB4RCNQEABGjOPIA=", "base64"),
  },
  vp8: { codec: "vp8" },
};
const layouts = {
  mp4: () => new Mp4OutputFormat({ fastStart: "in-memory" }),
  indexLast: () => new Mp4OutputFormat({ fastStart: false }),
  fragmented: () => new Mp4OutputFormat({ fastStart: "fragmented" }),
  webm: () => new WebMOutputFormat(),
  // As a browser records it, with no length in its header.
  recording: () => new WebMOutputFormat({ appendOnly: true }),
};
export const clipLayouts = Object.keys(layouts);

/** A still picture that lasts this long, at four frames a second. */
export async function clip(seconds, layout = "mp4") {
  const format = layouts[layout]();
  const codec = format instanceof WebMOutputFormat ? "vp8" : "avc";
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedVideoPacketSource(codec);
  output.addVideoTrack(source, { frameRate: 4 });
  await output.start();
  const decoderConfig = { ...configs[codec], codedWidth: 256, codedHeight: 144 };
  const frame = Buffer.from(frames[codec], "base64");
  for (let time = 0; time < seconds; time += 0.25)
    await source.add(new EncodedPacket(frame, "key", time, 0.25), { decoderConfig });
  await output.finalize();
  return Buffer.from(output.target.buffer);
}

/** A stand-in for a video cloud, on loopback. */
export async function startStream(seconds) {
  const bytes = await clip(seconds, "fragmented");
  const cut = bytes.indexOf("moof") - 4;
  const files = {
    "/index.m3u8": `#EXTM3U\n#EXT-X-VERSION:7\n#EXT-X-TARGETDURATION:${seconds}\n#EXT-X-PLAYLIST-TYPE:VOD\n#EXT-X-MAP:URI="init.mp4"\n#EXTINF:${seconds},\n0.m4s\n#EXT-X-ENDLIST\n`,
    "/init.mp4": bytes.subarray(0, cut),
    "/0.m4s": bytes.subarray(cut),
  };
  const signed = expiringFile(await clip(120));
  const server = createServer((request, response) => {
    const { url } = request;
    if (url.startsWith("/signed")) return signed.answer(request, response);
    const type = url.endsWith(".m3u8") ? "application/vnd.apple.mpegurl" : "video/mp4";
    response.writeHead(files[url] ? 200 : 404, { "content-type": type, "access-control-allow-origin": "*" });
    response.end(files[url]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, signed, url: `${origin}/index.m3u8`, close: () => server.close().closeAllConnections() };
}

/** 你好, in GBK. */
export const gbkSubtitles = Buffer.concat([
  Buffer.from("1\r\n00:00:00,000 --> 00:10:00,000\r\n"),
  Buffer.from("c4e3bac3", "hex"),
  Buffer.from(" a<b\r\n"),
]);

export const videoChapter = (title, settings) =>
  `---\n${settings}\n---\n# ${title}\n\n看完视频，再往下读。\n`;

/** A stand-in for an object store: its first address sends half of the file, and `expire` ends that address. */
function expiringFile(bytes) {
  let token = 0;
  const open = new Set();
  return {
    path: () => `/signed?${token}`,
    expire() {
      token++;
      for (const response of open) response.destroy();
    },
    answer({ url, headers }, response) {
      if (url !== `/signed?${token}`) return response.writeHead(403).end();
      const start = Number(/\d+/.exec(headers.range ?? "0"));
      response.writeHead(206, {
        "content-type": "video/mp4",
        "accept-ranges": "bytes",
        "content-length": bytes.length - start,
        "content-range": `bytes ${start}-${bytes.length - 1}/${bytes.length}`,
      });
      if (token > 0) return response.end(bytes.subarray(start));
      open.add(response);
      response.write(bytes.subarray(start, bytes.length / 2));
    },
  };
}
