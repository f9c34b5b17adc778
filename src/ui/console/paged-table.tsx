import { Table, type TableProps } from "antd";
import type { ReactElement } from "react";
import type { Query } from "~/platform/browser/use-api";
import { Loaded } from "../states";
import type { AddressQuery } from "./use-address-query";

interface PagedTableProps<Row> extends Pick<TableProps<Row>, "columns" | "rowSelection"> {
  list: Omit<Query<{ total: number; items: Row[] }>, "setData">;
  address: AddressQuery;
  showTotal: (total: number) => string;
  empty: ReactElement;
}

/** A list that the server pages, with its page in the address. */
export function PagedTable<Row extends { id: string }>({
  list,
  address,
  showTotal,
  empty,
  ...table
}: PagedTableProps<Row>): ReactElement {
  const { page, pageSize } = address.values;
  return (
    <Loaded query={list} height={360}>
      {({ total, items }) => (
        <Table<Row>
          {...table}
          rowKey="id"
          size="middle"
          dataSource={items}
          locale={{ emptyText: empty }}
          pagination={{
            total,
            showTotal,
            current: Number(page ?? 1),
            pageSize: Number(pageSize ?? 20),
            pageSizeOptions: [20, 50, 100, 500],
            showSizeChanger: true,
            size: "small",
            onChange: (page, pageSize) => address.change({ page, pageSize }),
          }}
        />
      )}
    </Loaded>
  );
}
