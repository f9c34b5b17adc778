import fc from "fast-check";
import { expect, test } from "vitest";
import { findDifference } from "./find-difference";

test.each([
  ["[[1, 2], [3, 4]]", "[[1, 2]]", "[3, 4]"],
  ["[1, 25, 3]", "[1, 26, 3]", "25"],
  ['["a", "b"]', "['a', 'c']", "b"],
  ["[1]", "[1, 1]", ""],
])("%s against %s marks %j", (expected, actual, marked) => {
  expect(findDifference(expected, actual)[1]).toBe(marked);
});

test("the three parts are the expected text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."[], 1.'𠮷") });
  fc.assert(
    fc.property(text, text, (expected, actual) => findDifference(expected, actual).join("") === expected),
    { seed: 1 },
  );
});
