import { describe, expect, it } from "vitest";
import { drawCover } from "./cover";
import { orbitsMotif, planetMotif, radialBarsMotif } from "./covers/round-motifs";
import { barsMotif, ribbonMotif, ridgesMotif } from "./covers/wave-motifs";
import { fnv1a } from "./hash";
import { seededRandom } from "./random";
import { topicColour, topicColours } from "./topic-colour";

const teal = "#0B6566";
const slugs = Array.from({ length: 60 }, (_, index) => `course-${index}`);

describe("a cover", () => {
  it("hashes its slug with 32-bit FNV-1a", () => {
    expect(["", "a", "foobar"].map(fnv1a)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });

  it("is the same every time, and differs from every other", () => {
    const covers = slugs.map((slug) => drawCover(slug, teal));
    expect(slugs.map((slug) => drawCover(slug, teal))).toEqual(covers);
    expect(new Set(covers).size).toBe(slugs.length);
  });

  it.each(
    [planetMotif, ridgesMotif, orbitsMotif, barsMotif, ribbonMotif, radialBarsMotif].map((m, i) => [i, m]),
  )("takes family %i from the hash modulo 6", (remainder, motif) => {
    const slug = slugs.find((candidate) => fnv1a(candidate) % 6 === remainder);
    const onDark = (fnv1a(slug) >>> 8) % 3 !== 0;
    const { shapes } = motif({ seed: slug, random: seededRandom(slug), ground: teal, line: teal, onDark });
    const cover = drawCover(slug, teal);
    for (const { path } of shapes) expect(cover).toContain(path);
  });

  it("has topic lines on a 12% tint for one hash in three, and otherwise white on the topic", () => {
    for (const slug of slugs) {
      const cover = drawCover(slug, teal);
      const [ground, line] = (fnv1a(slug) >>> 8) % 3 === 0 ? ["#E2EDED", teal] : [teal, "#FFFFFF"];
      expect(cover).toContain(`<path d="M0 0H320V180H0Z" fill="${ground}"/>`);
      expect(cover).toContain(`stroke="${line}"`);
    }
  });

  it("is 320 by 180, with one star and no text", () => {
    for (const slug of [...slugs, "", "语音识别"]) {
      const cover = drawCover(slug, teal);
      expect(cover).toContain('viewBox="0 0 320 180"');
      expect(cover.match(/#F5B73D|#E9A21B/g)).toHaveLength(1);
      expect(cover).not.toMatch(/<text|NaN/);
    }
  });

  it("uses the primary colour when given something that is not a hex colour", () => {
    expect(drawCover("python", "light blue")).toBe(drawCover("python", "#1B44C8"));
  });
});

describe("a topic's colour", () => {
  it("is fixed for the six topics, and primary without a tag", () => {
    expect(topicColour("大模型")).toBe(teal);
    expect(topicColour(undefined)).toBe("#1B44C8");
  });

  it("is one of the six for any other tag", () => {
    expect(new Set(slugs.map(topicColour))).toEqual(new Set(topicColours.values()));
  });
});
