import { Checkbox, Form, Input } from "antd";
import { useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem, type Control } from "~/ui/console/field-item";
import { controlMessages } from "~/ui/console/messages";
import { NumberInput, type NumberRules } from "~/ui/console/number-input";
import { fromWallTime, toWallTime } from "~/ui/console/wall-time";
import styles from "../authoring.module.css";

interface Labelling {
  label: string;
  hint?: string;
  error?: string;
  /** Takes a whole row of the grid. */
  wide?: boolean;
}

interface Bound<Value> extends Labelling {
  value: Value;
  onChange: (value: Value) => void;
}

export function Field({
  label,
  hint,
  error,
  wide,
  children,
}: Labelling & { children: (control: Control) => ReactElement }): ReactElement {
  return (
    <FieldItem className={wide ? styles.whole : undefined} label={label} hint={hint} fault={error}>
      {children}
    </FieldItem>
  );
}

export function TextField({
  value,
  onChange,
  rows,
  maxLength,
  placeholder,
  ...labelling
}: Bound<string> & { rows?: number; maxLength: number; placeholder?: string }): ReactElement {
  const input = {
    value,
    maxLength,
    placeholder,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field {...labelling}>
      {(control) =>
        rows ? (
          <Input.TextArea {...control} autoSize={{ minRows: rows }} {...input} />
        ) : (
          <Input {...control} {...input} />
        )
      }
    </Field>
  );
}

/** Whole numbers, unless `precision` says otherwise. */
export function NumberField({
  label,
  hint,
  error,
  ...input
}: Bound<number | null> & NumberRules & { placeholder?: string }): ReactElement {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <NumberInput precision={0} {...control} {...input} />}
    </Field>
  );
}

/** An ISO 8601 instant, typed in the site's zone. */
export function MomentField({ value, onChange, ...labelling }: Bound<string | null>): ReactElement {
  const say = useMessages(controlMessages);
  const [half, setHalf] = useState(false);
  function read(typed: string): string | null {
    const time = new Date(fromWallTime(typed));
    return typed && !Number.isNaN(time.getTime()) ? time.toISOString() : null;
  }
  return (
    <Field {...labelling} {...(half && { error: say.halfDate })}>
      {(control) => (
        <Input
          {...control}
          // oxlint-disable-next-line syntax/no-restricted-syntax -- useSave refuses a half-typed one
          type="datetime-local"
          max="2999-12-31T23:59"
          value={value ? toWallTime(value) : ""}
          onChange={({ target }) => {
            setHalf(false);
            onChange(read(target.value));
          }}
          onBlur={({ target }) => setHalf(target.validity.badInput)}
          onInvalid={() => setHalf(true)}
        />
      )}
    </Field>
  );
}

export function FlagField({ label, hint, value, onChange }: Bound<boolean>): ReactElement {
  return (
    <Form.Item className={styles.whole} extra={hint} style={{ marginBottom: 8 }}>
      <Checkbox checked={value} onChange={({ target }) => onChange(target.checked)}>
        {label}
      </Checkbox>
    </Form.Item>
  );
}
