import { Button, Form, Input, Select, Space } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem } from "~/ui/console/field-item";
import { showToast } from "~/ui/toast";
import type { Decision } from "../form-definition";
import type { ReplyTemplate } from "../schemas";
import { reviewMessages } from "./messages";

interface ReplyEditorProps {
  decision: Decision;
  reply: string;
  fault?: string;
  onChange: (reply: string) => void;
}

const path = "/admin/reply-templates";

/** The reply, which can start from a template and be kept as one for every reviewer. */
export function ReplyEditor({ decision, reply, fault, onChange }: ReplyEditorProps): ReactElement {
  const say = useMessages(reviewMessages);
  const stored = useQuery<ReplyTemplate[]>(path);
  const [chosenId, setChosenId] = useState<string>();
  const [name, setName] = useState("");
  const [starterName = "", starterText = ""] = say.starters[decision];
  const templates = [
    ...(stored.data ?? []).filter((template) => template.decision === decision),
    { id: "starter", name: starterName, text: starterText },
  ];

  const textOf = (id?: string): string => templates.find((template) => template.id === id)?.text ?? "";

  const save = useAction(async () => {
    const { data } = await api.post<ReplyTemplate>(path, { decision, name, text: reply }, { json: true });
    showToast("success", say.templateSaved);
    stored.setData([data, ...(stored.data ?? []).filter(({ id }) => id !== data.id)]);
    setChosenId(data.id);
    setName("");
  });
  const remove = useAction(async () => {
    await api.post(`${path}/${chosenId}/delete`);
    setChosenId(undefined);
    stored.reload();
  });

  return (
    <Form layout="vertical">
      <Form.Item label={say.template} htmlFor="reply-template">
        <Space.Compact block>
          <Select
            id="reply-template"
            style={{ flex: 1, minWidth: 0 }}
            value={chosenId}
            options={templates.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(id: string) => {
              setChosenId(id);
              // The last template gives way to the next, and the reviewer's own words stay.
              const typed = reply.replace(textOf(chosenId), "").trim();
              onChange([typed, textOf(id)].filter(Boolean).join("\n"));
            }}
          />
          {chosenId && chosenId !== "starter" && (
            <Button onClick={() => remove.run()}>{say.deleteTemplate}</Button>
          )}
        </Space.Compact>
      </Form.Item>
      <FieldItem label={say.reply} hint={say.replyHint} fault={fault}>
        {(control) => (
          <Input.TextArea
            {...control}
            rows={4}
            value={reply}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </FieldItem>
      <Space.Compact block>
        <Input
          aria-label={say.templateName}
          placeholder={say.templateName}
          maxLength={50}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button disabled={!name.trim() || !reply.trim()} onClick={() => save.run()}>
          {say.saveTemplate}
        </Button>
      </Space.Compact>
    </Form>
  );
}
