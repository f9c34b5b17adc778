import { expect, test } from "vitest";
import { readTypedAmount, readTypedNumber } from "./typed-number";

test.each([
  ["３．１４", 3.14],
  ["3。14", 3.14],
  [" −2e3 ", -2000],
  ["16,000", 16000],
  [".5", 0.5],
  ["10²", undefined],
  ["3×4", undefined],
  ["1/2", undefined],
  ["1,2,3", undefined],
  ["0x10", undefined],
  ["1e999", undefined],
  ["", undefined],
])("%j is %s, as a number and as an amount", (typed, value) => {
  expect(readTypedNumber(typed)).toBe(value);
  expect(readTypedAmount(typed)).toBe(value);
});

test.each([
  ["3,14", 3.14],
  ["1，25", 1.25],
  ["0,125", 0.125],
  ["¥1,234,567.8", 1234567.8],
  ["￥19.9元", 19.9],
  ["1.1万", 11000],
  ["20 %", 20],
])("%j is only an amount, %s", (typed, value) => {
  expect(readTypedNumber(typed)).toBeUndefined();
  expect(readTypedAmount(typed)).toBe(value);
});
