import { Table, type TableProps } from "antd";
import { useEffect, useEffectEvent, type ReactElement } from "react";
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
  const [page, pageSize] = [Number(address.values.page ?? 1), Number(address.values.pageSize ?? 20)];
  // Deciding the last rows of the last page leaves the address past the end.
  const lastPage = list.data && Math.max(1, Math.ceil(list.data.total / pageSize));
  const leavePage = useEffectEvent((to: number) => address.change({ page: to }));
  useEffect(() => {
    if (lastPage && page > lastPage) leavePage(lastPage);
  }, [page, lastPage]);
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
            current: page,
            pageSize,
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
