import { Form, Input, Modal, Radio, Select } from "antd";
import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { NumberInput } from "~/ui/console/number-input";
import { Block, Secondary } from "~/ui/console/parts";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { useSave } from "~/ui/console/use-save";
import { Facts, Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import { grantLimits } from "../limits";
import type { ExamChoice, ListedGrant } from "../schemas";
import { attemptsMessages } from "./messages";

export interface Grantee {
  name: string;
  userId: string;
  offeringId: string;
  openAttemptId: string | null;
}

function EarlierGrants({ grantee: { userId, offeringId } }: { grantee: Grantee }): ReactElement | null {
  const say = useMessages(attemptsMessages);
  const { data } = useQuery<ListedGrant[]>(`/admin/grants?${toQuery({ userId, offeringId })}`);
  if (!data?.length) return null;
  return (
    <Block title={say.earlier}>
      {data.map(({ id, kind, minutes, reason, createdAt }) => (
        <div key={id}>
          <Facts
            items={[siteDate(createdAt), say.kinds[kind], kind !== "attempt" && say.minuteCount(minutes)]}
          />
          <Secondary>{reason}</Secondary>
        </div>
      ))}
    </Block>
  );
}

interface GrantDialogProps {
  /** Absent to name someone by email, and the exam from `exams`. */
  grantee?: Grantee;
  exams?: ExamChoice[];
  reload: () => void;
  onClose: () => void;
}

export function GrantDialog({ grantee, exams = [], reload, onClose }: GrantDialogProps): ReactElement {
  const say = useMessages(attemptsMessages);
  const [form] = Form.useForm<{ kind: ListedGrant["kind"] }>();
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const kinds = (["time", "attempt", "futureTime"] as const).slice(grantee?.openAttemptId ? 0 : 1);
  const kind = Form.useWatch("kind", form) ?? "attempt";
  const write = useSave(async (fields: object) => {
    const path = kind === "time" ? `/admin/attempts/${grantee?.openAttemptId}/extend` : "/admin/grants";
    const whose = grantee && { userId: grantee.userId, offeringId: grantee.offeringId };
    await api.post(path, { ...fields, ...whose }, { json: true, quiet: true });
    showToast("success", say.granted);
    reload();
    onClose();
  }, form);
  const required = [{ required: true, message: say.required }];

  return (
    <Modal
      open
      title={grantee ? say.grantTo(grantee.name) : say.grant}
      okText={say.confirm}
      cancelText={say.cancel}
      confirmLoading={write.busy}
      mask={{ closable: false }}
      onOk={form.submit}
      onCancel={guard.close}
    >
      <Form
        name="grant"
        form={form}
        layout="vertical"
        initialValues={{ kind: kinds[0], minutes: 10 }}
        onFinish={write.run}
      >
        {!grantee && (
          <>
            <Form.Item name="offeringId" label={say.exam} rules={required}>
              <Select
                showSearch={{ optionFilterProp: "title" }}
                options={exams}
                fieldNames={{ value: "id", label: "title" }}
              />
            </Form.Item>
            <Form.Item name="email" label={say.email} rules={required}>
              <Input inputMode="email" maxLength={254} />
            </Form.Item>
          </>
        )}
        <Form.Item name="kind" label={say.kind} extra={say.kindHints[kind]}>
          <Radio.Group
            aria-label={say.kind}
            options={kinds.map((value) => ({ value, label: say.kinds[value] }))}
          />
        </Form.Item>
        {kind !== "attempt" && (
          <Form.Item name="minutes" label={say.minutes} rules={required}>
            <NumberInput min={kind === "time" ? 1 : 0} max={grantLimits.minutes} precision={0} />
          </Form.Item>
        )}
        <Form.Item
          name="reason"
          label={say.reason}
          extra={say.reasonHint}
          rules={[{ ...required[0], whitespace: true }]}
        >
          <Input.TextArea maxLength={grantLimits.reason} />
        </Form.Item>
      </Form>
      {write.error && <Notice tone="error">{write.error.msg}</Notice>}
      {grantee && <EarlierGrants grantee={grantee} />}
      {guard.prompt}
    </Modal>
  );
}
