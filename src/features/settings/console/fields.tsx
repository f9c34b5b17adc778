import { Button, Input, type InputProps } from "antd";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem, type Control } from "~/ui/console/field-item";
import { consoleMessages } from "./messages";
import styles from "./settings.module.css";

interface Labelled {
  label: string;
  hint?: ReactNode;
  fault?: string;
}

export function Field({
  label,
  hint,
  fault,
  children,
}: Labelled & { children: (control: Control) => ReactNode }): ReactElement {
  return (
    <FieldItem label={label} hint={hint} fault={fault}>
      {(control) => <div className={styles.row}>{children(control)}</div>}
    </FieldItem>
  );
}

export function ResetButton({ name, onClick }: { name: string; onClick: () => void }): ReactElement {
  const say = useMessages(consoleMessages);
  return (
    <Button type="link" size="small" aria-label={`${say.reset}: ${name}`} onClick={onClick}>
      {say.reset}
    </Button>
  );
}

type TextFieldProps = Labelled &
  Pick<InputProps, "placeholder" | "maxLength" | "inputMode"> & {
    value: string | null;
    onChange: (value: string | null) => void;
  };

/** One line. Empty is null, which stands for the default. */
export function TextField({ label, hint, fault, value, onChange, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} fault={fault}>
      {(control) => (
        <>
          <Input
            {...control}
            value={value ?? ""}
            onChange={({ target }) => onChange(target.value.trimStart() || null)}
            {...input}
          />
          {value !== null && <ResetButton name={label} onClick={() => onChange(null)} />}
        </>
      )}
    </Field>
  );
}
