import { Button, Form, Input, Modal, Upload } from "antd";
import { useState, type ReactElement } from "react";
import { uploadFile } from "~/features/files/client";
import type { Settings } from "~/features/settings/client";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { Actions } from "~/ui/layout";
import { Loaded } from "~/ui/states";
import { showToast } from "~/ui/toast";
import { consoleMessages } from "./messages";

export function AssistantDialog({ onClose }: { onClose: () => void }): ReactElement {
  const say = useMessages(consoleMessages);
  const settings = useQuery<Settings>("/admin/settings");
  const [changes, setChanges] = useState<Partial<Settings["assistant"]>>({});
  const [upload, setUpload] = useState<"busy" | Error>();
  const assistant = { ...settings.data?.assistant, ...changes };

  function choose(file: File): false {
    setUpload("busy");
    uploadFile(file, { purpose: "cover" }).then(({ link }) => {
      setChanges((earlier) => ({ ...earlier, qrImage: link }));
      setUpload(undefined);
    }, setUpload);
    return false;
  }
  const save = useAction(async () => {
    await api.post("/admin/assistant", assistant, { json: true });
    showToast("success", say.saved);
    onClose();
  });
  const fault = upload instanceof Error ? upload.message : undefined;

  return (
    <Modal
      open
      title={say.assistant}
      okText={say.save}
      cancelText={say.cancel}
      confirmLoading={save.busy || upload === "busy"}
      onOk={() => save.run()}
      onCancel={onClose}
    >
      <Loaded query={settings} height={200}>
        {() => (
          <Form layout="vertical">
            <Form.Item label={say.contact} htmlFor="assistant-contact" extra={say.contactHint}>
              <Input.TextArea
                id="assistant-contact"
                maxLength={200}
                value={assistant.contact}
                onChange={({ target }) => setChanges({ ...changes, contact: target.value })}
              />
            </Form.Item>
            <Form.Item label={say.qrImage} help={fault} validateStatus={fault ? "error" : undefined}>
              <Actions>
                {assistant.qrImage && <img src={assistant.qrImage} width={96} alt={say.qrImage} />}
                <Upload accept=".png,.jpg,.jpeg" showUploadList={false} beforeUpload={choose}>
                  <Button>{say.chooseImage}</Button>
                </Upload>
                {assistant.qrImage && (
                  <Button onClick={() => setChanges({ ...changes, qrImage: null })}>{say.removeImage}</Button>
                )}
              </Actions>
            </Form.Item>
          </Form>
        )}
      </Loaded>
    </Modal>
  );
}
