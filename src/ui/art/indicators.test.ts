import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { Dial } from "./dial";
import { WaveProgress } from "./wave-progress";

it.each([
  [-5, 0, 0],
  [NaN, 0, 0],
  [1, 1, 1],
  [50, 50, 24],
  [99, 99, 47],
  [100, 100, 48],
  [140, 100, 48],
])("announces a progress of %d as %d and lights %d bars", (value, announced, lit) => {
  const markup = renderToStaticMarkup(createElement(WaveProgress, { value, label: "Progress" }));
  const counts = [...markup.matchAll(/ d="(.*?)"/g)].map(([, path]) => path.split("M").length - 1);
  expect(markup).toContain(`aria-valuenow="${announced}"`);
  expect(counts).toEqual([lit, 48 - lit]);
});

it.each([
  [0, 0],
  [0.001, 1],
  [0.5, 20],
  [1, 40],
])("lights the dial at %d with %d ticks", (fraction, lit) => {
  const markup = renderToStaticMarkup(createElement(Dial, { fraction }));
  expect(markup.split("currentColor")).toHaveLength(lit + 1);
});
