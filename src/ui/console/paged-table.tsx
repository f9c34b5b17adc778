import type { TableProps } from "antd";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import type { Query } from "~/platform/browser/use-api";
import { Loaded } from "../states";
import { Table } from "./table";
import type { AddressQuery } from "./use-address-query";

interface PagedTableProps<Row> extends Pick<TableProps<Row>, "columns" | "rowSelection" | "expandable"> {
  list: Omit<Query<{ total: number; items: Row[] }>, "setData">;
  address: AddressQuery;
  showTotal: (total: number) => string;
  empty: ReactElement;
}

/** A list that the server pages and sorts, with both in the address. A column sorts by its `key` if it has `sorter`. */
export function PagedTable<Row extends { id: string }>({
  list,
  address,
  showTotal,
  empty,
  columns,
  ...table
}: PagedTableProps<Row>): ReactElement {
  const [page, pageSize] = [Number(address.values.page ?? 1), Number(address.values.pageSize ?? 20)];
  // Deciding the last rows of the last page leaves the address past the end.
  const lastPage = list.data && Math.max(1, Math.ceil(list.data.total / pageSize));
  const leavePage = useEffectEvent((to: number) => address.change({ page: to }));
  useEffect(() => {
    if (lastPage && page > lastPage) leavePage(lastPage);
  }, [page, lastPage]);
  const { sort } = address.values;
  const sorted = columns?.map((column) => {
    if (!column.sorter) return column;
    const key = String(column.key);
    const sortOrder = sort === key ? "ascend" : sort === `-${key}` ? "descend" : null;
    return { ...column, sortOrder } as const;
  });
  return (
    <Loaded query={list} height={360}>
      {({ total, items }) => (
        <Table<Row>
          {...table}
          columns={sorted}
          showSorterTooltip={false}
          onChange={(_page, _filters, sorter, { action }) => {
            if (action !== "sort" || Array.isArray(sorter)) return;
            const sign = sorter.order === "descend" ? "-" : "";
            address.change({ sort: sorter.order ? sign + String(sorter.columnKey) : undefined });
          }}
          rowKey="id"
          size="middle"
          dataSource={items}
          locale={{ emptyText: empty }}
          pagination={{
            total,
            showTotal: (count) => <span aria-live="polite">{showTotal(count)}</span>,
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
