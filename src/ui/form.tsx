import {
  createContext,
  use,
  useEffect,
  useId,
  useRef,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from "react";
import type { ApiError } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { Button } from "./button";
import styles from "./form.module.css";
import { keepFocusLazily } from "./keep-focus-lazily";
import { Notice } from "./text";
import { useHydrated } from "./use-hydrated";

const Refusal = createContext<ApiError | undefined>(undefined);

/** What the server said of this field of the enclosing form. */
export function useRefusal(name: string | undefined): string | undefined {
  return use(Refusal)?.errors?.find(({ field }) => field === name)?.message;
}

interface FormProps {
  submitLabel: string;
  tone?: "primary" | "danger";
  onSubmit: (fields: Record<string, string>) => Promise<unknown>;
  children?: ReactNode;
}

/** The server checks the fields. What was typed stays, and each refusal is shown beneath its field. */
export function Form({ submitLabel, tone = "primary", onSubmit, children }: FormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const { run, busy, error } = useAction(onSubmit);
  const hydrated = useHydrated();
  useEffect(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [error]);
  const beneathAField = error?.errors?.some(({ field }) => form.current?.elements.namedItem(field));

  return (
    <form
      ref={form}
      className={styles.form}
      method="post"
      noValidate
      aria-busy={busy}
      onFocus={keepFocusLazily}
      onSubmit={(event) => {
        event.preventDefault();
        run(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      <Refusal value={error}>{children}</Refusal>
      {error && !beneathAField && <Notice tone="error">{error.msg}</Notice>}
      <Button type="submit" tone={tone} size="large" wide disabled={!hydrated}>
        {submitLabel}
      </Button>
    </form>
  );
}

interface Labels {
  label: string;
  hint?: string;
  /** Shown in place of the form's refusal. */
  error?: string;
}

interface LabelledProps extends Labels {
  name?: string;
  children: (control: { id: string; "aria-invalid": boolean; "aria-describedby"?: string }) => ReactNode;
}

/** Any control, with its label above and its hint or refusal beneath. */
export function Labelled({ label, hint, error, name, children }: LabelledProps): ReactElement {
  const id = useId();
  const refusal = useRefusal(name);
  const fault = error ?? refusal;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        "aria-invalid": !!fault,
        "aria-describedby": fault || hint ? `${id}-note` : undefined,
      })}
      {(fault || hint) && (
        <p id={`${id}-note`} aria-live="polite" className={fault ? styles.fault : styles.hint}>
          {fault ?? hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, error, ...input }: Labels & ComponentProps<"input">): ReactElement {
  return (
    <Labelled label={label} hint={hint} error={error} name={input.name}>
      {(control) => <input {...control} {...input} />}
    </Labelled>
  );
}

export function TextField({
  label,
  hint,
  error,
  ...area
}: Labels & ComponentProps<"textarea">): ReactElement {
  return (
    <Labelled label={label} hint={hint} error={error} name={area.name}>
      {(control) => <textarea {...control} {...area} />}
    </Labelled>
  );
}
