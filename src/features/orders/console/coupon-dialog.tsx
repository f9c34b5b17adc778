import { Checkbox, Flex, Form, Input, Modal, Radio, Select } from "antd";
import type { ReactElement } from "react";
import { offeringKinds } from "~/features/catalog/client";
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
import { couponMessages } from "../coupons/messages";
import type { CouponTerms, StaffCoupon } from "../coupons/schemas";
import { maxFen } from "../order";
import { couponDeskMessages } from "./coupon-messages";
import { financeMessages } from "./messages";

/** The terms as they are typed: in yuan, and by the site's clock. */
type Draft = Partial<CouponTerms> & { code?: string; by: "amountOff" | "percentOff" };

function toDraft(coupon: StaffCoupon): Draft {
  const { amountOff, minimum, startsAt, endsAt } = coupon;
  return {
    ...coupon,
    by: amountOff ? "amountOff" : "percentOff",
    amountOff: amountOff && amountOff / 100,
    minimum: minimum / 100,
    startsAt: startsAt && toWallTime(startsAt),
    endsAt: endsAt && toWallTime(endsAt),
  };
}

function toTerms({
  by,
  amountOff,
  percentOff,
  minimum,
  startsAt,
  endsAt,
  ...rest
}: Draft): Record<string, unknown> {
  return {
    ...rest,
    ...(by === "amountOff" ? { amountOff: Math.round((amountOff ?? 0) * 100) } : { percentOff }),
    minimum: Math.round((minimum ?? 0) * 100),
    startsAt: startsAt ? fromWallTime(startsAt) : null,
    endsAt: endsAt ? fromWallTime(endsAt) : null,
  };
}

const half = { flex: "1 1 200px" };
const wide = { width: "100%" };

export function CouponDialog({
  coupon,
  onSaved,
  onClose,
}: {
  coupon?: StaffCoupon;
  onSaved: () => void;
  onClose: () => void;
}): ReactElement {
  const say = useMessages(couponDeskMessages);
  const { save, done } = useMessages(financeMessages);
  const { allOf } = useMessages(couponMessages);
  const [form] = Form.useForm<Draft>();
  const guard = useCloseGuard(() => form.isFieldsTouched(), onClose);
  const initial: Draft = coupon ? toDraft(coupon) : { by: "amountOff", maxUsesEach: 1 };
  const by = Form.useWatch("by", form) ?? initial.by;
  const offerings = useQuery<{ id: string; title: string }[]>("/admin/coupons/offerings").data;
  const write = useSave(async (draft: Draft) => {
    await api.post(`/admin/coupons${coupon ? `/${coupon.id}` : ""}`, toTerms(draft), {
      json: true,
      quiet: true,
    });
    showToast("success", done);
    onSaved();
    onClose();
  }, form);
  const required = [{ required: true, message: say.required }];
  return (
    <Modal
      open
      centered
      title={coupon?.code ?? say.create}
      okText={save}
      cancelText={say.cancel}
      confirmLoading={write.busy}
      onOk={form.submit}
      onCancel={guard.close}
    >
      <Form name="coupon" form={form} layout="vertical" initialValues={initial} onFinish={write.run}>
        <Flex wrap gap="0 16px">
          {!coupon && (
            <Form.Item name="code" label={say.code} extra={say.codeHint} style={half}>
              <Input maxLength={40} autoComplete="off" />
            </Form.Item>
          )}
          <Form.Item name="name" label={say.name} extra={say.nameHint} style={half}>
            <Input maxLength={60} />
          </Form.Item>
          <Form.Item name="by" label={say.discount} extra={coupon && say.editLead} style={wide}>
            <Radio.Group
              aria-label={say.discount}
              options={(["amountOff", "percentOff"] as const).map((value) => ({
                value,
                label: say.by[value],
              }))}
            />
          </Form.Item>
          <Form.Item
            key={by}
            name={by}
            label={say[by]}
            extra={by === "percentOff" && say.percentHint}
            rules={required}
            style={half}
          >
            {by === "amountOff" ? (
              <NumberInput min={0.01} max={maxFen / 100} precision={2} />
            ) : (
              <NumberInput min={1} max={100} precision={0} />
            )}
          </Form.Item>
          <Form.Item name="minimum" label={say.minimum} style={half}>
            <NumberInput min={0} max={maxFen / 100} precision={2} />
          </Form.Item>
          <Form.Item name="kinds" label={say.kinds} style={wide}>
            <Checkbox.Group options={offeringKinds.map((value) => ({ value, label: allOf[value] }))} />
          </Form.Item>
          <Form.Item name="offeringIds" label={say.offerings} extra={say.scopeHint} style={wide}>
            <Select
              mode="multiple"
              maxCount={100}
              loading={!offerings}
              showSearch={{ optionFilterProp: "label" }}
              options={offerings?.map(({ id, title }) => ({ value: id, label: title }))}
            />
          </Form.Item>
          {(["startsAt", "endsAt"] as const).map((name) => (
            <DateItem key={name} name={name} label={say[name]} style={half} type="datetime-local" />
          ))}
          <Form.Item name="maxUses" label={say.maxUses} style={half}>
            <NumberInput min={1} max={10_000_000} precision={0} placeholder={say.unlimited} />
          </Form.Item>
          <Form.Item name="maxUsesEach" label={say.maxUsesEach} rules={required} style={half}>
            <NumberInput min={1} max={1000} precision={0} />
          </Form.Item>
        </Flex>
        <Form.Item name="grantOnly" valuePropName="checked">
          <Checkbox>{say.grantOnly}</Checkbox>
        </Form.Item>
      </Form>
      {write.error && <Notice tone="error">{write.error.msg}</Notice>}
      {guard.prompt}
    </Modal>
  );
}
