import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { Field } from "~/ui/form";
import { accountMessages } from "../messages";

/** Logs in through one of the account calls, then loads the page afresh so that all of it sees the login. */
export async function enter(
  path: string,
  fields: Record<string, unknown>,
  destination: string,
): Promise<void> {
  await api.post(path, fields);
  location.replace(destination);
}

export function EmailField(): ReactElement {
  const say = useMessages(accountMessages);
  return (
    <Field
      name="email"
      label={say.email}
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      required
    />
  );
}

export function NewPasswordField({ label }: { label: string }): ReactElement {
  const say = useMessages(accountMessages);
  return (
    <Field
      name="password"
      type="password"
      label={label}
      hint={say.passwordHint}
      autoComplete="new-password"
      required
    />
  );
}

export function NewAccountFields(): ReactElement {
  const say = useMessages(accountMessages);
  return (
    <>
      <Field name="nickname" label={say.nickname} autoComplete="nickname" required />
      <EmailField />
      <NewPasswordField label={say.password} />
    </>
  );
}
