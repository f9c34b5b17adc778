import { Button, Form, Input } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { useSave } from "~/ui/console/use-save";
import { Notice } from "~/ui/text";
import type { MailSettings } from "../mail/schemas";
import { Field } from "./fields";
import { mailMessages } from "./mail-messages";
import styles from "./settings.module.css";

interface MailTestProps {
  ready: boolean;
  to: string;
  setTo: (address: string) => void;
  onSent: (settings: MailSettings) => void;
}

export function MailTest({ ready, to, setTo, onSent }: MailTestProps): ReactElement {
  const say = useMessages(mailMessages);
  const [sentTo, setSentTo] = useState<string>();
  const send = useSave(async () => {
    setSentTo(undefined);
    onSent(
      (await api.post<MailSettings>("/admin/settings/mail/test", { to }, { json: true, quiet: true })).data,
    );
    setSentTo(to);
  });
  return (
    <Form layout="vertical" className={styles.form} onFinish={() => ready && send.run()}>
      <Field label={say.to} hint={!ready && say.saveFirst}>
        {(control) => (
          <>
            <Input
              {...control}
              inputMode="email"
              maxLength={254}
              value={to}
              onChange={({ target }) => setTo(target.value)}
            />
            <Button htmlType="submit" disabled={!ready} loading={send.busy}>
              {say.send}
            </Button>
          </>
        )}
      </Field>
      {send.error && <Notice tone="error">{send.error.msg}</Notice>}
      {sentTo && <Notice tone="success">{say.sent(sentTo)}</Notice>}
    </Form>
  );
}
