// oxlint-disable-next-line no-restricted-imports -- this is its wrapper
import { Table as AntdTable, type TableProps } from "antd";
import type { ReactElement } from "react";

const silent = { spinning: false, "aria-live": "off" };

/** Ant Design's own stands inside a spinner that is a live region, so every changed cell would be read out. */
export function Table<Row extends object>(props: Omit<TableProps<Row>, "loading">): ReactElement {
  return <AntdTable<Row> {...props} loading={silent} />;
}
