import { Input, type InputProps, type InputRef } from "antd";
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { readTypedAmount } from "~/platform/reading/typed-number";
import styles from "./console.module.css";
import { controlMessages } from "./messages";

export interface NumberRules {
  min?: number;
  max?: number;
  /** How many decimals it may have. */
  precision?: number;
  required?: boolean;
}

interface NumberInputProps extends NumberRules, Omit<InputProps, keyof NumberRules | "value" | "onChange"> {
  value?: number | null;
  onChange?: (value: number | null) => void;
}

function findFault(
  typed: string,
  { min, max, precision, required }: NumberRules,
  say: (typeof controlMessages)["en"],
): string {
  if (!typed.trim()) return required ? say.required : "";
  const number = readTypedAmount(typed);
  if (number === undefined) return say.notANumber;
  if (min !== undefined && number < min) return say.atLeast(min);
  if (max !== undefined && number > max) return say.atMost(max);
  if (precision === undefined || Number(number.toFixed(precision)) === number) return "";
  return precision === 0 ? say.wholeNumber : say.decimals(precision);
}

/**
 * Ant Design's own field changes what was typed: it drops full-width digits, and turns 150% off into 100% off.
 * This one keeps what it cannot accept, says why, and stops `useSave`.
 */
export function NumberInput({
  min,
  max,
  precision,
  required,
  value = null,
  onChange,
  style,
  ...props
}: NumberInputProps): ReactElement {
  const say = useMessages(controlMessages);
  const faultId = useId();
  const field = useRef<InputRef>(null);
  const before = useRef(value);
  const [typed, setTyped] = useState<string>();
  // On the way to 0.5 or -3 the text is wrong for a moment, so a fault shows only once the typing has ended.
  const [ended, setEnded] = useState(false);
  const fault = typed === undefined ? "" : findFault(typed, { min, max, precision, required }, say);
  const shown = ended && fault !== "";

  useLayoutEffect(() => field.current?.input?.setCustomValidity(fault), [fault]);
  useEffect(() => {
    if (document.activeElement !== field.current?.input) setTyped(undefined);
  }, [value]);

  function type(text: string): void {
    setTyped(text);
    setEnded(false);
    // Not the 1 of "1:30".
    onChange?.(text.trim() || required ? (readTypedAmount(text) ?? before.current) : null);
  }

  return (
    <div className={styles.number} style={style}>
      <Input
        {...props}
        ref={field}
        // A phone's number pad has no minus.
        inputMode={min === undefined ? undefined : "decimal"}
        autoComplete="off"
        maxLength={40}
        value={typed ?? value ?? ""}
        {...(shown && { status: "error", "aria-invalid": true, "aria-describedby": faultId })}
        onChange={({ target }) => type(target.value)}
        onFocus={() => (before.current = value)}
        onBlur={() => (fault ? setEnded(true) : setTyped(undefined))}
        onInvalid={(event) => {
          event.preventDefault();
          setEnded(true);
          field.current?.focus();
        }}
      />
      {shown && (
        <div id={faultId} role="alert">
          {fault}
        </div>
      )}
    </div>
  );
}
