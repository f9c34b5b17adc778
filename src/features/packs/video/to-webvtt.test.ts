import fc from "fast-check";
import { expect, test } from "vitest";
import { toWebVtt } from "./to-webvtt";

function convert(source) {
  const reading = toWebVtt("a.srt", source);
  return reading.ok ? reading.value : reading.faults.map(({ line, reason }) => `${line} ${reason}`).join();
}
const cue = "00:00:01,000 --> 00:00:02,000";

test("SRT keeps its words and emphasis, with or without empty lines between cues", () => {
  expect(
    convert(
      `1\r\n${cue} X1:4\r\n{\\an8}<font color="red"><I>a<b</I></font> & c --> d\r\n2\r\n0:00:03,000-->0:00:04,000\r\n42`,
    ),
  ).toBe(
    "WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n<i>a&lt;b</i> &amp; c --&gt; d\n\n00:00:03.000 --> 00:00:04.000\n42\n",
  );
});

test("WebVTT keeps its settings and markup", () => {
  expect(
    convert("WEBVTT\nKind: captions\n\nNOTE a\nb\n\nintro\n00:01.000 --> 00:02.000 line:0\n<v A>x &amp; y\n"),
  ).toBe("WEBVTT\n\n00:00:01.000 --> 00:00:02.000 line:0\n<v A>x &amp; y\n");
});

test.each([
  ["", "null subtitles_empty"],
  ["1\n00:00:01 --> 00:00:02\na", "2 subtitles_timing_invalid"],
  ["1\n00:00:03,000 --> 00:00:02,000\na", "2 subtitles_timing_invalid"],
  [`1\n${cue}\na\n\nb\n\n2\n${cue}\nc`, "5 subtitles_timing_invalid"],
])("%j is refused by line", (source, fault) => expect(convert(source)).toBe(fault));

test("whatever is accepted converts to itself", () => {
  const line = fc.oneof(fc.constantFrom("WEBVTT", "", "1", cue, "NOTE", "-->", "<font>"), fc.string());
  const property = fc.property(fc.array(line), (lines) => {
    const vtt = convert(lines.join("\n"));
    if (vtt.startsWith("WEBVTT")) expect(convert(vtt)).toBe(vtt);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
