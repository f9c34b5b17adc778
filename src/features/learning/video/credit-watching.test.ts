import fc from "fast-check";
import { expect, test } from "vitest";
import { creditWatching } from "./credit-watching";
import { mergeSpans, subtractSpans, totalOf } from "./spans";
import { topSpeed } from "./watch-rules";

const second = fc.integer({ min: 0, max: 120 });
const spans = fc.array(fc.tuple(second, second), { maxLength: 6 });
const secondsOf = (list) =>
  new Set(list.flatMap(([start, end]) => Array.from({ length: end - start }, (_, index) => start + index)));

test("merging and subtracting spans agree with sets of seconds", () => {
  const property = fc.property(spans, spans, (some, others) => {
    const rest = subtractSpans(mergeSpans(some), mergeSpans(others));
    const expected = [...secondsOf(some)].filter((one) => !secondsOf(others).has(one));
    expect(secondsOf(rest)).toEqual(new Set(expected));
    expect(totalOf(rest)).toBe(expected.length);
  });
  fc.assert(property, { seed: 1 });
});

test("credit is never lost, never unplayed, and never ahead of the clock, even one that is set back", () => {
  const reports = fc.array(fc.tuple(spans, fc.integer({ min: -5, max: 15 })), { maxLength: 12 });
  const property = fc.property(reports, (list) => {
    let watched = { spans: [], allowance: 0, reportedAt: new Date(0) };
    let [clock, latest] = [0, 0];
    for (const [played, wait] of list) {
      latest = Math.max(latest, (clock += wait));
      const next = creditWatching(watched, played, 100, new Date(clock * 1000));
      expect(subtractSpans(watched.spans, next.spans)).toEqual([]);
      expect(subtractSpans(next.spans, mergeSpans([...watched.spans, ...played], 100))).toEqual([]);
      expect(totalOf(next.spans)).toBeLessThanOrEqual(latest * topSpeed);
      watched = next;
    }
  });
  fc.assert(property, { seed: 1 });
});
