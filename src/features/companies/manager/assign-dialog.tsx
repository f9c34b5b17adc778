import { Checkbox, Form, Modal, Select } from "antd";
import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction } from "~/platform/browser/use-api";
import { siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { DateItem } from "~/ui/console/date-item";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import { companyMessages } from "../messages";
import type { Assigning, ManagedCompany } from "../schemas";
import { managerMessages } from "./messages";

type Draft = Assigning & { clearDue?: boolean };

interface AssignProps {
  company: ManagedCompany;
  /** With none, it asks for a department. */
  memberIds: string[];
  department?: string;
  onAssigned: () => void;
  onClose: () => void;
}

export function AssignDialog({
  company,
  memberIds,
  department,
  onAssigned,
  onClose,
}: AssignProps): ReactElement {
  const say = { ...useMessages(companyMessages), ...useMessages(managerMessages) };
  const [form] = Form.useForm<Draft>();
  const typedDue = Form.useWatch("dueOn", form);
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const byDepartment = memberIds.length === 0;
  const assign = useAction(async ({ dueOn, clearDue, ...chosen }: Draft) => {
    const { data } = await api.post<{ added: number; changed: number }>(
      `/companies/${company.id}/assignments`,
      { ...chosen, dueOn: dueOn || (clearDue ? null : undefined), ...(!byDepartment && { memberIds }) },
      { json: true, quiet: true },
    );
    showToast("success", say.assignedResult(data.added, data.changed));
    onAssigned();
    onClose();
  });

  return (
    <Modal
      open
      title={byDepartment ? say.assign : say.assignTo(memberIds.length)}
      okText={say.confirmAssign}
      cancelText={say.cancel}
      confirmLoading={assign.busy}
      mask={{ closable: false }}
      onOk={() => form.submit()}
      onCancel={guard.close}
    >
      <Form
        form={form}
        name="assign"
        layout="vertical"
        requiredMark={false}
        initialValues={{ department, offeringId: company.seats[0]?.offeringId }}
        onFinish={assign.run}
      >
        {byDepartment && (
          <Form.Item
            name="department"
            label={say.department}
            rules={[{ required: true, message: say.chooseDepartment }]}
          >
            <Select
              showSearch
              placeholder={say.chooseDepartment}
              options={company.departments.map((value) => ({ value }))}
            />
          </Form.Item>
        )}
        <Form.Item name="offeringId" label={say.offering} extra={say.assignHint}>
          <Select
            options={company.seats.map(({ offeringId, title, seats, used }) => ({
              value: offeringId,
              label: say.seatsFree(title, seats - used),
            }))}
          />
        </Form.Item>
        <DateItem
          name="dueOn"
          label={say.optionalDue}
          type="date"
          min={siteDate(new Date())}
          max={company.endsOn ?? undefined}
        />
        {company.seats.some(({ used }) => used > 0) && (
          <Form.Item name="clearDue" valuePropName="checked">
            <Checkbox disabled={Boolean(typedDue)}>{say.clearDue}</Checkbox>
          </Form.Item>
        )}
      </Form>
      {assign.error && <Notice tone="error">{assign.error.msg}</Notice>}
      {guard.prompt}
    </Modal>
  );
}
