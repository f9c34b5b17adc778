import { Button, Checkbox, Form, Input, Select, Tabs, Upload } from "antd";
import { useEffect, useRef, useState, type ReactElement } from "react";
import type { Editing } from "~/features/authoring/client";
import { pathOfLink, uploadFile } from "~/features/files/client";
import { Prose } from "~/features/learning/client";
import { useMessages } from "~/platform/i18n/language";
import type { Language } from "~/platform/i18n/messages";
import { FieldItem } from "~/ui/console/field-item";
import { MarkdownPanes } from "~/ui/console/markdown-panes";
import { Secondary } from "~/ui/console/parts";
import { Actions, Stack } from "~/ui/layout";
import { showToast } from "~/ui/toast";
import type { CampaignDetail, CampaignText, Draft } from "../schemas";
import styles from "./editor.module.css";
import { consoleMessages } from "./messages";

function PictureButton({ onAdded }: { onAdded: (markdown: string) => void }): ReactElement {
  const say = useMessages(consoleMessages);
  const [busy, setBusy] = useState(false);
  // An upload ends later, and must add to what has been typed since.
  const latest = useRef(onAdded);
  useEffect(() => void (latest.current = onAdded));
  function upload(file: File): false {
    setBusy(true);
    uploadFile(file, { purpose: "cover" })
      .then(({ link }) => latest.current(`![](<${pathOfLink(link)}>)`))
      .catch((error: Error) => showToast("error", error.message))
      .finally(() => setBusy(false));
    return false;
  }
  return (
    <Upload accept="image/png,image/jpeg" showUploadList={false} beforeUpload={upload}>
      <Button loading={busy}>{say.addPicture}</Button>
    </Upload>
  );
}

export function DraftFields({
  editing,
  forms,
}: { editing: Editing<Draft> } & Pick<CampaignDetail, "forms">): ReactElement {
  const say = useMessages(consoleMessages);
  const [language, setLanguage] = useState<Language>("zh");
  const { form: draft, change, error } = editing;
  // A refusal is explained beneath its field, so that field's tab comes to the front.
  const [seen, setSeen] = useState(error);
  if (error !== seen) {
    setSeen(error);
    const faulty = (["zh", "en"] as const).find((one) =>
      error?.errors?.some(({ field }) => field.startsWith(`form.${one}.`)),
    );
    if (faulty) setLanguage(faulty);
  }
  const text = draft[language];
  const write = (changes: Partial<CampaignText>): void => change({ [language]: { ...text, ...changes } });

  function line(name: "title" | "motto" | "lead" | "action"): ReactElement {
    const fault = error?.errors?.find(({ field }) => field === `form.${language}.${name}`)?.message;
    return (
      <FieldItem label={say.fields[name]} fault={fault}>
        {(control) => (
          <Input {...control} value={text[name]} onChange={({ target }) => write({ [name]: target.value })} />
        )}
      </FieldItem>
    );
  }

  return (
    <Form layout="vertical" component="div">
      <Tabs
        activeKey={language}
        items={Object.entries(say.languages).map(([key, label]) => ({ key, label }))}
        onChange={(key) => setLanguage(key as Language)}
      />
      <div className={styles.fields}>
        {line("title")}
        {line("motto")}
      </div>
      {line("lead")}
      <div className={styles.fields}>
        <Form.Item label={say.form} htmlFor="campaign-form">
          <Select
            id="campaign-form"
            allowClear
            placeholder={say.noForm}
            value={draft.form}
            options={forms}
            onChange={(form?: string | null) => change({ form: form ?? null })}
          />
        </Form.Item>
        {draft.form && line("action")}
      </div>
      <Stack>
        <Checkbox checked={draft.wide} onChange={({ target }) => change({ wide: target.checked })}>
          {say.wide}
        </Checkbox>
        <MarkdownPanes
          key={language}
          label={say.fields.markdown}
          markdown={text.markdown}
          previewPath="/admin/campaigns/preview"
          Text={Prose}
          onChange={(markdown) => write({ markdown })}
        />
        <Actions>
          <PictureButton
            onAdded={(picture) => write({ markdown: `${text.markdown.trimEnd()}\n\n${picture}\n` })}
          />
          <Secondary>{say.layoutHint}</Secondary>
        </Actions>
      </Stack>
    </Form>
  );
}
