import { toHalfWidth } from "./typed-text";

/** A number as people type it: full-width, signed, with an exponent or thousands separators. */
export function readTypedNumber(typed: string): number | undefined {
  const text = toHalfWidth(typed).trim().replace(/−/g, "-").replace(/。/g, ".");
  const plain = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replace(/,/g, "") : text;
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/**
 * Also with a unit, spaces or a decimal comma, for a field that shows back what it read.
 * An exam's answer is not shown back, and there "50%" or "3,14" could mean something else.
 */
export function readTypedAmount(typed: string): number | undefined {
  const text = toHalfWidth(typed)
    .replace(/[\s¥￥%元]/g, "")
    .replace(/([\d.])万$/, "$1e4");
  return readTypedNumber(text) ?? readTypedNumber(text.replace(",", "."));
}
