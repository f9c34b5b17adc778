import { Form, Input, Modal, Radio } from "antd";
import type { ReactElement } from "react";
import { offeringKinds, offeringMessages, type OfferingKind } from "~/features/catalog/client";
import { packLimits } from "~/features/packs/client";
import { api } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { Secondary } from "~/ui/console/parts";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { Notice } from "~/ui/text";
import { listMessages } from "../list-messages";
import { consoleMessages } from "./messages";

export function CreateDialog({
  onCreated,
  onClose,
}: {
  onCreated: (slug: string) => void;
  onClose: () => void;
}): ReactElement {
  const say = useMessages(consoleMessages);
  const names = useMessages(listMessages);
  const { kinds } = useMessages(offeringMessages);
  const [form] = Form.useForm();
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const create = useAction(async (values: { kind: OfferingKind; title: string }) => {
    const { data } = await api.post<{ slug: string }>("/admin/content", values, { json: true, quiet: true });
    onCreated(data.slug);
  });
  const options = offeringKinds.map((kind) => ({
    value: kind,
    label: (
      <>
        {kinds[kind]}
        <Secondary>{say.kindHints[kind]}</Secondary>
      </>
    ),
  }));
  return (
    <Modal
      open
      title={say.createTitle}
      okText={say.createOk}
      cancelText={say.cancel}
      confirmLoading={create.busy}
      onOk={() => form.submit()}
      onCancel={guard.close}
    >
      <Form
        name="create"
        form={form}
        layout="vertical"
        initialValues={{ kind: "course" }}
        onFinish={create.run}
      >
        <Form.Item
          name="title"
          label={names.title}
          rules={[{ required: true, whitespace: true, message: say.required }]}
        >
          <Input maxLength={packLimits.titleLength} />
        </Form.Item>
        <Form.Item name="kind" label={names.kind} extra={say.kindFixed}>
          <Radio.Group aria-label={names.kind} vertical options={options} />
        </Form.Item>
        {create.error && <Notice tone="error">{create.error.msg}</Notice>}
      </Form>
      {guard.prompt}
    </Modal>
  );
}
