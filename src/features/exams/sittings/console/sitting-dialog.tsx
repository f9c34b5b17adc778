import { Checkbox, Form, Input, Modal, Select } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { DateItem } from "~/ui/console/date-item";
import { NumberInput } from "~/ui/console/number-input";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { useSave } from "~/ui/console/use-save";
import { fromWallTime, toWallTime } from "~/ui/console/wall-time";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import type { ExamChoice } from "../../grants/schemas";
import { sittingLimits } from "../limits";
import type { SittingDraft, SittingView } from "../schemas";
import { sittingsMessages } from "./messages";

interface SittingDialogProps {
  /** Absent for a new one. */
  sitting?: SittingView;
  onSaved: (sitting: SittingView) => void;
  onClose: () => void;
}

export function SittingDialog({ onSaved, onClose, ...props }: SittingDialogProps): ReactElement {
  const say = useMessages(sittingsMessages);
  // As it was when the dialog opened: a live refresh must not hide a colleague's change behind a new revision.
  const [sitting] = useState(props.sitting);
  const [form] = Form.useForm<SittingDraft & { offeringId: string }>();
  const exams = useQuery<ExamChoice[]>("/admin/attempts/exams").data;
  const chosen = Form.useWatch("offeringId", form);
  const exam = exams?.find(({ id }) => id === chosen);
  const [sittingOnly, setSittingOnly] = useState<boolean>();
  const guard = useCloseGuard(() => form.isFieldsTouched() || sittingOnly !== undefined, onClose);
  const write = useSave(async (draft: SittingDraft) => {
    const window = { opensAt: fromWallTime(draft.opensAt), closesAt: fromWallTime(draft.closesAt) };
    const fields = { ...draft, ...window, sittingOnly, revision: sitting?.revision };
    const path = `/admin/sittings${sitting ? `/${sitting.id}` : ""}`;
    const { data } = await api.post<SittingView>(path, fields, { json: true, quiet: true });
    showToast("success", say.saved);
    onClose();
    onSaved(data);
  }, form);
  const required = [{ required: true, message: say.required }];
  const stored = sitting && {
    ...sitting,
    opensAt: toWallTime(sitting.opensAt),
    closesAt: toWallTime(sitting.closesAt),
  };

  return (
    <Modal
      open
      title={sitting ? say.edit : say.create}
      okText={say.save}
      cancelText={say.cancel}
      confirmLoading={write.busy}
      onOk={form.submit}
      onCancel={guard.close}
    >
      <Form
        name="sitting"
        form={form}
        layout="vertical"
        initialValues={stored ?? { attempts: 1 }}
        onFinish={write.run}
      >
        <Form.Item name="offeringId" label={say.exam} rules={required}>
          <Select
            disabled={!!sitting}
            loading={!exams}
            showSearch={{ optionFilterProp: "label" }}
            options={exams?.map(({ id, title }) => ({ value: id, label: title }))}
            labelRender={({ label }) => label ?? sitting?.exam}
          />
        </Form.Item>
        {exam?.published === false && (
          <Form.Item>
            <Notice tone="warning">{say.unpublishedWarning}</Notice>
          </Form.Item>
        )}
        <Form.Item name="name" label={say.name} rules={[{ ...required[0], whitespace: true }]}>
          <Input maxLength={sittingLimits.name} />
        </Form.Item>
        <DateItem name="opensAt" label={say.opensAt} rules={required} type="datetime-local" />
        <DateItem
          name="closesAt"
          label={say.closesAt}
          extra={say.closesHint}
          rules={required}
          type="datetime-local"
        />
        <Form.Item name="code" label={say.code} extra={say.codeHint}>
          <Input maxLength={sittingLimits.code.most} autoComplete="off" />
        </Form.Item>
        <Form.Item name="attempts" label={say.attempts} rules={required}>
          <NumberInput min={1} max={sittingLimits.attempts} precision={0} />
        </Form.Item>
        <Form.Item extra={say.sittingOnlyHint}>
          <Checkbox
            checked={sittingOnly ?? exam?.sittingOnly}
            onChange={({ target }) => setSittingOnly(target.checked)}
          >
            {say.sittingOnly}
          </Checkbox>
        </Form.Item>
      </Form>
      {write.error && <Notice tone="error">{write.error.msg}</Notice>}
      {guard.prompt}
    </Modal>
  );
}
