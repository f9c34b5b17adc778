import { Flex, Input } from "antd";
import type { ReactElement } from "react";
import type { AddressQuery } from "./use-address-query";

/** The address's `from` and `to`. A half-typed year is not yet a filter. */
export function DayRange({
  address,
  labels,
}: {
  address: AddressQuery;
  labels: Record<"from" | "to", string>;
}): ReactElement {
  return (
    <Flex wrap gap={8}>
      {(["from", "to"] as const).map((name) => (
        <Input
          key={name}
          // oxlint-disable-next-line syntax/no-restricted-syntax -- a filter saves nothing
          type="date"
          prefix={labels[name]}
          aria-label={labels[name]}
          style={{ width: "auto", whiteSpace: "nowrap" }}
          max="2999-12-31"
          defaultValue={address.values[name]}
          onChange={({ target: { value } }) => /^([12]|$)/.test(value) && address.change({ [name]: value })}
        />
      ))}
    </Flex>
  );
}
