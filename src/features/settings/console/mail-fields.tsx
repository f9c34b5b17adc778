import { Input, Radio, Select } from "antd";
import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { NumberInput } from "~/ui/console/number-input";
import type { MailChange } from "../mail/schemas";
import { Field } from "./fields";
import { mailMessages } from "./mail-messages";

export type ServerDraft = NonNullable<MailChange["server"]>;

/** Each takes SSL/TLS on its usual port. */
const hosts = {
  qq: "smtp.qq.com",
  netease163: "smtp.163.com",
  netease126: "smtp.126.com",
  exmail: "smtp.exmail.qq.com",
  aliyun: "smtp.qiye.aliyun.com",
};
const providers = Object.keys(hosts) as (keyof typeof hosts)[];

const usualPorts = { tls: 465, starttls: 587, none: 25 };

export const blankServer: ServerDraft = {
  host: "",
  port: usualPorts.tls,
  security: "tls",
  username: "",
  sender: "",
};

interface MailFieldsProps {
  values: ServerDraft;
  hasPassword: boolean;
  set: (changes: Partial<ServerDraft>) => void;
  faultOf: (field: keyof ServerDraft) => string | undefined;
}

export function MailFields({ values, hasPassword, set, faultOf }: MailFieldsProps): ReactElement {
  const say = useMessages(mailMessages);
  const provider = providers.find((name) => hosts[name] === values.host);

  // The port and the sender follow along until they are given values of their own.
  const setSecurity = (security: ServerDraft["security"]): void =>
    set({ security, ...(values.port === usualPorts[values.security] && { port: usualPorts[security] }) });
  const setUsername = (username: string): void =>
    set({ username, ...(values.sender === values.username && { sender: username }) });

  return (
    <>
      <Field label={say.provider} hint={provider && say.providers[provider][1]}>
        {(control) => (
          <Select
            {...control}
            style={{ width: "100%" }}
            placeholder={say.otherProvider}
            value={provider}
            options={providers.map((value) => ({ value, label: say.providers[value][0] }))}
            onChange={(name) => set({ host: hosts[name], port: usualPorts.tls, security: "tls" })}
          />
        )}
      </Field>
      <Field label={say.host} fault={faultOf("host")}>
        {(control) => (
          <Input
            {...control}
            maxLength={253}
            value={values.host}
            onChange={({ target }) => set({ host: target.value })}
          />
        )}
      </Field>
      <Field label={say.security} hint={values.security === "none" && say.inTheClear}>
        {() => (
          <Radio.Group
            aria-label={say.security}
            value={values.security}
            options={Object.entries(say.securities).map(([value, label]) => ({ value, label }))}
            onChange={({ target }) => setSecurity(target.value as ServerDraft["security"])}
          />
        )}
      </Field>
      <Field label={say.port} fault={faultOf("port")}>
        {(control) => (
          <NumberInput
            {...control}
            min={1}
            max={65535}
            precision={0}
            required
            value={values.port}
            onChange={(port) => port && set({ port })}
          />
        )}
      </Field>
      <Field label={say.username} hint={say.usernameHint} fault={faultOf("username")}>
        {(control) => (
          <Input
            {...control}
            autoComplete="off"
            maxLength={254}
            value={values.username}
            onChange={({ target }) => setUsername(target.value)}
          />
        )}
      </Field>
      <Field label={say.password} fault={faultOf("password")}>
        {(control) => (
          <Input
            type="password"
            {...control}
            autoComplete="new-password"
            maxLength={500}
            placeholder={hasPassword ? say.passwordKept : undefined}
            value={values.password ?? ""}
            onChange={({ target }) => set({ password: target.value || undefined })}
          />
        )}
      </Field>
      <Field label={say.sender} hint={say.senderHint} fault={faultOf("sender")}>
        {(control) => (
          <Input
            {...control}
            inputMode="email"
            maxLength={254}
            value={values.sender}
            onChange={({ target }) => set({ sender: target.value })}
          />
        )}
      </Field>
    </>
  );
}
