import { Button, Input, Select } from "antd";
import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { defineMessages } from "~/platform/i18n/messages";
import { toQuery } from "~/platform/to-query";
import { Icon } from "../icon";
import { controlMessages } from "./messages";
import type { AddressQuery } from "./use-address-query";

const messages = defineMessages({
  zh: { export: (format: string) => `导出 ${format}` },
  en: { export: (format) => `Export ${format}` },
});

interface ControlProps {
  address: AddressQuery;
  /** Its key in the address. */
  name: string;
  label: string;
}

/** `options` are labels by value. */
export function AddressSelect({
  address,
  name,
  label,
  options,
}: ControlProps & { options: Record<string, string> }): ReactElement {
  const value = address.values[name];
  return (
    <Select
      allowClear
      aria-label={label}
      placeholder={label}
      showSearch={Object.keys(options).length > 8 && { optionFilterProp: "label" }}
      popupMatchSelectWidth={false}
      value={value && value in options ? value : undefined}
      options={Object.entries(options).map(([value, label]) => ({ value, label }))}
      onChange={(chosen?: string) => address.change({ [name]: chosen })}
    />
  );
}

export function AddressSearch({ address, name, label }: ControlProps): ReactElement {
  const say = useMessages(controlMessages);
  return (
    <Input.Search
      enterButton={<Button aria-label={say.search} icon={<Icon name="search" />} />}
      key={address.values[name]}
      allowClear
      aria-label={label}
      placeholder={label}
      maxLength={100}
      defaultValue={address.values[name]}
      onSearch={(text) => address.change({ [name]: text })}
    />
  );
}

export function ExportButtons({
  path,
  filters,
  label,
}: {
  path: string;
  filters: AddressQuery["values"];
  label?: (format: string) => string;
}): ReactElement[] {
  const say = useMessages(messages);
  return ["csv", "xlsx"].map((format) => (
    <Button key={format} href={`/proapi${path}?${toQuery({ ...filters, format })}`} download>
      {(label ?? say.export)(format.toUpperCase())}
    </Button>
  ));
}
