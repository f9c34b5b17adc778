import { Form, Input, type FormItemProps, type InputProps, type InputRef } from "antd";
import { useRef, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { controlMessages } from "./messages";

type DateItemProps = Pick<FormItemProps, "name" | "label" | "extra" | "rules" | "style"> &
  Pick<InputProps, "min" | "max" | "step"> & { type: "date" | "datetime-local" };

/** A form's date. A half-typed one reads as empty, so without this rule it would be saved as none. */
export function DateItem({ type, min, max, step, rules = [], ...item }: DateItemProps): ReactElement {
  const say = useMessages(controlMessages);
  const field = useRef<InputRef>(null);
  const validator = (): Promise<void> =>
    field.current?.input?.validity.badInput ? Promise.reject(new Error(say.halfDate)) : Promise.resolve();
  const latest = type === "date" ? "2999-12-31" : "2999-12-31T23:59";
  return (
    <Form.Item {...item} validateFirst rules={[{ validator }, ...rules]}>
      <Input ref={field} type={type} min={min} max={max ?? latest} step={step} />
    </Form.Item>
  );
}
