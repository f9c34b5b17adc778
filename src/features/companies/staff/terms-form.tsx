import { Button, Flex, Form, Input, Select } from "antd";
import type { ReactElement } from "react";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { DateItem } from "~/ui/console/date-item";
import { NumberInput } from "~/ui/console/number-input";
import { useSave } from "~/ui/console/use-save";
import { Icon } from "~/ui/icon";
import { Notice } from "~/ui/text";
import { companyLimits } from "../limits";
import type { CompanyEntry, CompanyTerms } from "../schemas";
import { staffMessages } from "./messages";

type Typed = Omit<CompanyTerms, "managers"> & { managers: string };

interface TermsProps {
  start: Partial<CompanyEntry>;
  onSave: (terms: CompanyTerms) => Promise<void>;
  onEdit: () => void;
}

export function TermsForm({ start, onSave, onEdit }: TermsProps): ReactElement {
  const say = useMessages(staffMessages);
  const offered = useQuery<{ id: string; title: string }[]>("/admin/companies/offerings");
  const titles = new Map<string, string>(
    (start.seats ?? []).map(
      ({ offeringId, title, used }) => [offeringId, `${title} (${say.inUse(used)})`] as const,
    ),
  );
  for (const { id, title } of offered.data ?? []) if (!titles.has(id)) titles.set(id, title);
  const options = [...titles].map(([value, label]) => ({ value, label }));
  const needed = [{ required: true, message: say.needed }];

  const save = useSave(({ endsOn, managers, ...terms }: Typed) =>
    onSave({ ...terms, endsOn: endsOn || null, managers: managers.split(/[\s,;，；、]+/).filter(Boolean) }),
  );

  return (
    <Form<Typed>
      name="company"
      layout="vertical"
      requiredMark={false}
      initialValues={{ seats: [{}], ...start, managers: start.managers?.join("\n") }}
      onValuesChange={onEdit}
      onFinish={save.run}
    >
      <Form.Item name="name" label={say.name} rules={needed}>
        <Input maxLength={companyLimits.companyName} />
      </Form.Item>
      <Form.Item name="managers" label={say.managers} extra={say.managersHint} rules={needed}>
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <DateItem name="endsOn" label={say.endsOn} extra={say.endsHint} type="date" />
      <Form.Item label={say.seats}>
        <Form.List name="seats">
          {(rows, { add, remove }) => (
            <>
              {rows.map(({ key, name }) => (
                <Flex key={key} gap={8}>
                  <Form.Item name={[name, "offeringId"]} rules={needed} style={{ flex: 1, minWidth: 0 }}>
                    <Select
                      aria-label={say.offering}
                      placeholder={say.offering}
                      showSearch={{ optionFilterProp: "label" }}
                      options={options}
                    />
                  </Form.Item>
                  <Form.Item name={[name, "seats"]} rules={needed} style={{ width: 90 }}>
                    <NumberInput
                      aria-label={say.seats}
                      placeholder={say.seats}
                      min={1}
                      max={companyLimits.seats}
                      precision={0}
                    />
                  </Form.Item>
                  <Button
                    aria-label={say.remove}
                    disabled={rows.length === 1}
                    icon={<Icon name="close" />}
                    onClick={() => remove(name)}
                  />
                </Flex>
              ))}
              <Button disabled={rows.length >= companyLimits.offerings} onClick={() => add({})}>
                {say.addOffering}
              </Button>
            </>
          )}
        </Form.List>
      </Form.Item>
      <Flex vertical gap={16} align="start">
        {(save.error ?? offered.error) && <Notice tone="error">{(save.error ?? offered.error)?.msg}</Notice>}
        <Button type="primary" htmlType="submit" loading={save.busy}>
          {say.save}
        </Button>
      </Flex>
    </Form>
  );
}
