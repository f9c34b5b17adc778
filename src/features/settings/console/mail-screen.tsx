import { Button } from "antd";
import { useState, type ReactElement } from "react";
import { api, type ApiError } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { AntdTheme } from "~/ui/antd-theme";
import { Block } from "~/ui/console/parts";
import { Popconfirm } from "~/ui/console/popconfirm";
import { useSave } from "~/ui/console/use-save";
import { Loaded } from "~/ui/states";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import type { MailSettings } from "../mail/schemas";
import { blankServer, MailFields, type ServerDraft } from "./mail-fields";
import { mailMessages } from "./mail-messages";
import { MailTest } from "./mail-test";
import { consoleMessages } from "./messages";
import { SavedForm } from "./saved-form";
import styles from "./settings.module.css";

const path = "/admin/settings/mail";

function MailForm({
  saved,
  onSaved,
}: {
  saved: MailSettings;
  onSaved: (saved: MailSettings) => void;
}): ReactElement {
  const say = useMessages(mailMessages);
  const common = useMessages(consoleMessages);
  const { fromEnvironment, server, revision, tested } = saved;
  const [draft, setDraft] = useState<ServerDraft>();
  const [refusal, setRefusal] = useState<ApiError>();
  // Kept here, as saving the server starts the test afresh.
  const [recipient, setRecipient] = useState<string>();
  const values = draft ?? server ?? blankServer;
  const unsaved = JSON.stringify(values) !== JSON.stringify(server ?? blankServer);

  function discard(): void {
    setDraft(undefined);
    setRefusal(undefined);
  }

  const save = useSave(async (next: ServerDraft | null) => {
    const { data } = await api
      .post<MailSettings>(path, { server: next, revision }, { json: true, quiet: next !== null })
      .catch(async (error: ApiError) => {
        if (error.reason === "settings_changed") onSaved((await api.get<MailSettings>(path)).data);
        setRefusal(error);
        throw error;
      });
    onSaved(data);
    discard();
    showToast("success", common.saved);
  });

  const state = fromEnvironment ? "fromEnvironment" : tested ? "tested" : server ? "untested" : "unset";
  return (
    <div className={styles.form}>
      <Block>
        <Notice tone={state === "tested" ? "success" : state === "unset" ? "warning" : "neutral"}>
          {say[state]}
        </Notice>
        <SavedForm
          unsaved={unsaved}
          busy={save.busy}
          refusal={refusal}
          onSave={() => save.run(values)}
          onDiscard={discard}
        >
          <MailFields
            values={values}
            hasPassword={Boolean(server?.username)}
            set={(changes) => setDraft({ ...values, ...changes })}
            faultOf={(name) => refusal?.errors?.find(({ field }) => field === `server.${name}`)?.message}
          />
        </SavedForm>
      </Block>
      <Block title={say.test}>
        <MailTest
          key={revision}
          ready={fromEnvironment || (server !== null && !unsaved)}
          to={recipient ?? server?.sender ?? ""}
          setTo={setRecipient}
          onSent={onSaved}
        />
      </Block>
      {server && (
        <Block>
          <div>
            <Popconfirm title={say.removeQuestion} onConfirm={() => save.run(null)}>
              <Button danger>{say.remove}</Button>
            </Popconfirm>
          </div>
        </Block>
      )}
    </div>
  );
}

export function MailScreen(): ReactElement {
  const query = useQuery<MailSettings>(path);
  return (
    <AntdTheme>
      <Loaded query={query} height={480}>
        {(saved) => <MailForm saved={saved} onSaved={query.setData} />}
      </Loaded>
    </AntdTheme>
  );
}
