import { Form, Input, Modal, Select } from "antd";
import { useEffect, useState, type ReactElement } from "react";
import { api, type ApiError } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { formatTime, siteDate, siteZone } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { DateItem } from "~/ui/console/date-item";
import { useCloseGuard } from "~/ui/console/use-leave-guard";
import { fromWallTime } from "~/ui/console/wall-time";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import { grantLimits } from "../../grants/limits";
import type { ExamChoice } from "../../grants/schemas";
import type { SittingView } from "../../sittings/schemas";
import { outageLimits } from "../limits";
import type { GiveBackOrder, GiveBackReport, ListedOutage, Period } from "../schemas";
import { outageMessages } from "./messages";
import { Preview } from "./preview";

const typingMs = 300;

const toField = (instant: string): string => `${siteDate(instant)}T${formatTime(instant)}`;
// The field leaves out seconds that are zero.
const fromField = (typed: string): string =>
  /T\d\d:\d\d$/.test(typed) ? fromWallTime(typed) : typed + siteZone.offset;
const countOf = ({ extended, reopened }: GiveBackReport): number => extended.attempts + reopened.attempts;

function periodOf({ startedAt, endedAt, offeringId, sittingId }: Partial<Period> = {}): Period | undefined {
  if (!startedAt || !endedAt) return undefined;
  return { startedAt: fromField(startedAt), endedAt: fromField(endedAt), offeringId, sittingId };
}

/** Quiet, and only once typing pauses: a half-typed date is often a period that is refused. */
function usePreview(period: Period | undefined): { report?: GiveBackReport; error?: ApiError } {
  const path = period && `/admin/outages/preview?${toQuery(period)}`;
  const [state, setState] = useState<{ path?: string; report?: GiveBackReport; error?: ApiError }>({});
  useEffect(() => {
    if (!path) return;
    let current = true;
    const timer = setTimeout(() => {
      api.get<GiveBackReport>(path, {}, { quiet: true }).then(
        ({ data }) => current && setState({ path, report: data }),
        (error: ApiError) => current && setState({ path, error }),
      );
    }, typingMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [path]);
  return state.path === path ? state : {};
}

interface GiveBackDialogProps {
  /** Absent to type a period. */
  outage?: ListedOutage;
  reload: () => void;
  onClose: () => void;
}

export function GiveBackDialog({ outage, reload, onClose }: GiveBackDialogProps): ReactElement {
  const say = useMessages(outageMessages);
  const [form] = Form.useForm<GiveBackOrder>();
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const fields = Form.useWatch<Partial<GiveBackOrder> | undefined>([], form);
  const exam = fields?.offeringId;
  const exams = useQuery<ExamChoice[]>("/admin/attempts/exams").data;
  const sittings = useQuery<{ items: SittingView[] }>(`/admin/sittings?${toQuery({ exam, pageSize: 100 })}`)
    .data?.items;
  const period = periodOf(fields);
  const preview = usePreview(period);
  const count = preview.report ? countOf(preview.report) : 0;
  const write = useAction(async (order: GiveBackOrder) => {
    if (count === 0) return;
    const { data } = await api.post<GiveBackReport>(
      "/admin/outages/give-back",
      { ...order, ...period },
      { json: true, quiet: true },
    );
    showToast("success", say.done(countOf(data)));
    reload();
    onClose();
  });
  const error = preview.error ?? write.error;
  const required = [{ required: true, message: say.required }];
  const stored = outage && {
    startedAt: toField(outage.startedAt),
    endedAt: toField(outage.endedAt),
    offeringId: outage.offeringId ?? undefined,
    sittingId: outage.sittingId ?? undefined,
    reason: outage.reason,
  };

  return (
    <Modal
      open
      title={say.title}
      okText={say.confirm(count)}
      okButtonProps={{ disabled: count === 0 }}
      cancelText={say.cancel}
      confirmLoading={write.busy}
      mask={{ closable: false }}
      onOk={form.submit}
      onCancel={guard.close}
    >
      <Form
        name="outage"
        form={form}
        layout="vertical"
        initialValues={{ ...stored, returnMinutes: outageLimits.returnMinutes.usual }}
        onFinish={write.run}
      >
        {(["startedAt", "endedAt"] as const).map((name) => (
          <DateItem
            key={name}
            name={name}
            label={say[name]}
            rules={required}
            type="datetime-local"
            step={1}
            max="2999-12-31T23:59:59"
          />
        ))}
        <Form.Item name="offeringId" label={say.exam}>
          <Select
            allowClear
            placeholder={say.everyExam}
            showSearch={{ optionFilterProp: "label" }}
            options={exams?.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={() => form.setFieldValue("sittingId", undefined)}
          />
        </Form.Item>
        <Form.Item name="sittingId" label={say.sitting}>
          <Select
            allowClear
            placeholder={say.everySitting}
            showSearch={{ optionFilterProp: "label" }}
            options={sittings?.map(({ id, name }) => ({ value: id, label: name }))}
            labelRender={({ label }) => label ?? outage?.sitting}
          />
        </Form.Item>
        <Form.Item name="returnMinutes" label={say.returnMinutes} extra={say.returnHint}>
          <Select
            options={Object.entries(say.within).map(([minutes, label]) => ({
              value: Number(minutes),
              label,
            }))}
          />
        </Form.Item>
        <Form.Item
          name="reason"
          label={say.reason}
          extra={say.reasonHint}
          rules={[{ ...required[0], whitespace: true }]}
        >
          <Input maxLength={grantLimits.reason} />
        </Form.Item>
      </Form>
      {error && <Notice tone="error">{error.msg}</Notice>}
      {preview.report && <Preview report={preview.report} />}
      {guard.prompt}
    </Modal>
  );
}
