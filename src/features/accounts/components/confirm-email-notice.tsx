import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { defineMessages } from "~/platform/i18n/messages";
import { TextButton } from "~/ui/button";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";

const messages = defineMessages({
  zh: {
    unconfirmed: (email: string) => `${email} 还没有确认，请打开我们发去的邮件。`,
    resend: "重新发送",
    sent: "确认邮件已发送",
  },
  en: {
    unconfirmed: (email) => `${email} is not confirmed yet. Open the link that we mailed to it.`,
    resend: "Send again",
    sent: "The confirmation mail is on its way",
  },
});

export function ConfirmEmailNotice({ email }: { email: string }): ReactElement {
  const say = useMessages(messages);
  const resend = useAction(() =>
    api.post("/login/resend-confirmation").then(() => showToast("success", say.sent)),
  );
  return (
    <Notice action={<TextButton onClick={() => resend.run()}>{say.resend}</TextButton>}>
      {say.unconfirmed(email)}
    </Notice>
  );
}
