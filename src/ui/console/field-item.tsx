import { Form } from "antd";
import { useId, type ReactElement, type ReactNode } from "react";

export interface Control {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby"?: string;
}

interface FieldItemProps {
  label?: string;
  hint?: ReactNode;
  fault?: string;
  className?: string;
  children: (control: Control) => ReactNode;
}

/** Ant Design ties a hint and a fault only to a control whose value its form holds. This ties them to any. */
export function FieldItem({ label, hint, fault, className, children }: FieldItemProps): ReactElement {
  const id = useId();
  const notes = [fault && `${id}fault`, hint && `${id}hint`].filter((note) => typeof note === "string");
  return (
    <Form.Item
      className={className}
      label={label}
      htmlFor={id}
      extra={hint ? <span id={`${id}hint`}>{hint}</span> : undefined}
      help={fault ? <span id={`${id}fault`}>{fault}</span> : undefined}
      validateStatus={fault ? "error" : undefined}
    >
      {children({ id, "aria-invalid": !!fault, "aria-describedby": notes.join(" ").trim() || undefined })}
    </Form.Item>
  );
}
