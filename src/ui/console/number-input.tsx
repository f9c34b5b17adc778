// oxlint-disable-next-line no-restricted-imports -- this is its wrapper
import { InputNumber, type InputNumberProps } from "antd";
import { useRef, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { readTypedAmount } from "~/platform/reading/typed-number";
import { showToast } from "../toast";
import { controlMessages } from "./messages";

// Ant Design takes an empty text for no value, though its types ask for a number.
const parser = (typed = ""): number => (typed.trim() && (readTypedAmount(typed) ?? NaN)) as number;

/**
 * Ant Design's own field changes what was typed: it drops full-width digits, and turns 150% off into 100% off.
 * Here `min` and `max` stop only the arrow keys. A number typed past them is marked, and the server refuses it.
 */
export function NumberInput({ min, max, value, onChange, ...props }: InputNumberProps<number>): ReactElement {
  const say = useMessages(controlMessages);
  const before = useRef<number | null>(null);
  // The owner may turn no value into 0, which must not come back under the fingers of someone who is retyping.
  const [emptied, setEmptied] = useState(false);
  // Left alone, the field would keep the 1 of "1:30".
  function refuseUnreadable(typed: string): void {
    if (!Number.isNaN(parser(typed))) return;
    onChange?.(before.current);
    showToast("error", say.notANumber(typed));
  }
  const bounded = (number: number): number => Math.min(Math.max(number, min ?? -Infinity), max ?? Infinity);
  const outside = typeof value === "number" && bounded(value) !== value;
  return (
    <InputNumber<number>
      parser={parser}
      // Its step buttons have English names that cannot be changed.
      controls={false}
      value={emptied ? null : value}
      onChange={(next) => {
        setEmptied(next === null);
        onChange?.(next);
      }}
      aria-valuemin={min}
      aria-valuemax={max}
      status={outside ? "error" : undefined}
      onStep={(next) => bounded(next) !== next && onChange?.(bounded(next))}
      onFocus={() => (before.current = value ?? null)}
      onBlur={({ target }) => {
        setEmptied(false);
        refuseUnreadable(target.value);
      }}
      {...props}
    />
  );
}
