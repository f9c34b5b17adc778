import { Form, Modal } from "antd";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { showToast } from "../toast";
import { controlMessages } from "./messages";
import { focusFault, useSave } from "./use-save";

interface EditDialogProps<Values> {
  title: string;
  okText?: string;
  initial: Partial<Values>;
  save: (values: Values) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A form in a dialog. A refusal goes beneath its field, and what was typed stays. */
export function EditDialog<Values>({
  title,
  okText,
  initial,
  save,
  onClose,
  children,
}: EditDialogProps<Values>): ReactElement {
  const say = useMessages(controlMessages);
  const [form] = Form.useForm();
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const saving = useSave(async (values: Values) => {
    await save(values);
    showToast("success", say.saved);
    onClose();
  }, form);
  return (
    <Modal
      open
      title={title}
      okText={okText ?? say.save}
      cancelText={say.cancel}
      confirmLoading={saving.busy}
      mask={{ closable: false }}
      onOk={() => form.submit()}
      onCancel={guard.close}
    >
      <Form
        name="edit"
        form={form}
        layout="vertical"
        initialValues={initial}
        validateMessages={{ required: say.required, whitespace: say.required }}
        onFinish={saving.run}
        onFinishFailed={focusFault}
      >
        {children}
      </Form>
      {guard.prompt}
    </Modal>
  );
}
