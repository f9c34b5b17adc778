import { Input } from "antd";
import { useRef, type ReactElement } from "react";
import { characterCount } from "~/platform/text";
import type { FieldDefinition } from "../form-definition";

interface TextControlProps {
  field: FieldDefinition;
  /** The rest come from the form's item. */
  id?: string;
  value?: string;
  onChange?: (text: string) => void;
}

/** Strips leading space as it is typed, but never during a composition, which changing the value would break. */
export function TextControl({ field, onChange, ...item }: TextControlProps): ReactElement {
  const composing = useRef(false);

  function report(): void {
    // Ant Design's events carry a copy of the element; editing the real one keeps the caret in place.
    const input = document.getElementById(item.id ?? "") as HTMLInputElement;
    const leading = input.value.length - input.value.trimStart().length;
    if (leading > 0 && !composing.current) input.setRangeText("", 0, leading, "preserve");
    onChange?.(input.value);
  }

  const typing = {
    ...item,
    onChange: report,
    onCompositionStart: () => void (composing.current = true),
    onCompositionEnd() {
      composing.current = false;
      report();
    },
  };
  if (field.kind !== "longText") {
    return (
      <Input {...typing} {...(field.kind === "email" && { inputMode: "email", autoCapitalize: "none" })} />
    );
  }
  // Too much text is counted and refused, never cut off unseen.
  const count = { show: true, max: field.max, strategy: characterCount };
  return <Input.TextArea {...typing} count={count} autoSize={{ minRows: 3, maxRows: 10 }} />;
}
