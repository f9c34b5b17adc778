import { gzipSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { describe, expect, it } from "vitest";
import { drawArtwork } from "./artwork";
import { heroLabelPositions } from "./hero-labels";
import { nightLabelPositions } from "./night-labels";

const names = [
  ...["hero", "hero-plain", "night", "spectrum", "weeks", "empty", "error", "logo"],
  ...["step-1", "step-2", "step-3", "step-4", "level-1", "level-2", "level-3"],
  ...["night-orbits", "orbit-field", "halo-1", "halo-2", "halo-3", "halo-4", "halo-5", "halo-6"],
];

describe.each(names)("the %s artwork", (name) => {
  it("is a small SVG document without text", () => {
    const svg = drawArtwork(name);
    expect(svg).not.toMatch(/<text|NaN/);
    expect(gzipSync(svg).length).toBeLessThan(25_000);
  });

  // The orbit field is cut by its band's edges on purpose.
  it.skipIf(name === "orbit-field")("draws nothing outside its view box", () => {
    const svg = drawArtwork(name);
    const [width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);
    const margin = 20;
    const [outerWidth, outerHeight] = [width + 2 * margin, height + 2 * margin];
    const widened = svg.replace(
      /width=.*?viewBox=".*?"/,
      `viewBox="${-margin} ${-margin} ${outerWidth} ${outerHeight}"`,
    );
    const { pixels } = new Resvg(widened, { font: { loadSystemFonts: false } }).render();
    const painted = { inside: 0, outside: 0 };
    for (let index = 0; index < outerWidth * outerHeight; index++) {
      if (pixels[index * 4 + 3] === 0) continue;
      const [x, y] = [(index % outerWidth) - margin, Math.floor(index / outerWidth) - margin];
      painted[x >= 0 && x < width && y >= 0 && y < height ? "inside" : "outside"]++;
    }
    expect(painted.inside).toBeGreaterThan(0);
    expect(painted.outside).toBe(0);
  });
});

it("has no artwork for an unknown name", () => {
  expect(drawArtwork("step-5")).toBeUndefined();
  expect(drawArtwork("constructor")).toBeUndefined();
});

it("puts each hero label 10 px to the right of its leader line", () => {
  const leaders = [...drawArtwork("hero").matchAll(/d="M([\d.]+) [\d.]+l0 [-\d.]+"/g)];
  const gaps = Object.values(heroLabelPositions).map(({ left }, index) => left * 6.8 - leaders[index][1]);
  expect(gaps.map(Math.round)).toEqual([10, 10, 10]);
});

it("covers the end of each night trail with a label", () => {
  const ends = [...drawArtwork("night-orbits").matchAll(/([\d.]+) ([\d.]+)" stroke="#C9D5FF"/g)];
  expect(ends).toHaveLength(4);
  Object.values(nightLabelPositions).forEach(({ left, top }, index) => {
    expect(Math.abs(left * 8.6 - ends[index][1])).toBeLessThan(33);
    expect(Math.abs(top * 6 - ends[index][2])).toBeLessThan(1);
  });
});
