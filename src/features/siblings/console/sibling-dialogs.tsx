import { Form, Input, Modal } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem } from "~/ui/console/field-item";
import { useSave } from "~/ui/console/use-save";
import { Notice } from "~/ui/text";
import type { ListedSibling } from "../schemas";
import { siblingMessages } from "./messages";

export interface ShownSecret {
  name: string;
  secret: string;
}

interface ListingDialogProps {
  /** Absent for a new one. */
  sibling?: ListedSibling;
  onSaved: (shown?: ShownSecret) => void;
  onClose: () => void;
}

export function ListingDialog({ sibling, onSaved, onClose }: ListingDialogProps): ReactElement {
  const say = useMessages(siblingMessages);
  const [typed, setTyped] = useState({ name: sibling?.name ?? "", returnUrl: sibling?.returnUrl ?? "" });
  const save = useSave(async () => {
    const path = sibling ? `/admin/siblings/${sibling.id}` : "/admin/siblings";
    const { secret } = (await api.post<{ secret?: string }>(path, typed, { json: true, quiet: true })).data;
    onSaved(secret ? { name: typed.name.trim().toLowerCase(), secret } : undefined);
  });
  return (
    <Modal
      open
      title={sibling ? say.move : say.add}
      mask={{ closable: false }}
      okText={say.save}
      cancelText={say.cancel}
      confirmLoading={save.busy}
      onOk={() => save.run()}
      onCancel={onClose}
    >
      <Form layout="vertical">
        {(["name", "returnUrl"] as const).map((name) => {
          const fault = save.error?.errors?.find(({ field }) => field === name)?.message;
          return (
            <FieldItem key={name} label={say[name]} hint={say[`${name}Hint`]} fault={fault}>
              {(control) => (
                <Input
                  {...control}
                  autoComplete="off"
                  disabled={name === "name" && !!sibling}
                  value={typed[name]}
                  onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
                  onPressEnter={() => save.run()}
                />
              )}
            </FieldItem>
          );
        })}
        {save.error && !save.error.errors?.length && <Notice tone="error">{save.error.msg}</Notice>}
      </Form>
    </Modal>
  );
}
