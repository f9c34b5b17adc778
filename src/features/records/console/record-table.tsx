import { Button, type TableColumnsType } from "antd";
import type { ReactElement } from "react";
import { useQuery } from "~/platform/browser/use-api";
import { formatTime, siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { AntdTheme } from "~/ui/antd-theme";
import { ArrowLink } from "~/ui/button";
import { AccountCell } from "~/ui/console/account-cell";
import { DayRange } from "~/ui/console/day-range";
import { AddressSearch, AddressSelect, ExportButtons } from "~/ui/console/list-controls";
import { PagedTable } from "~/ui/console/paged-table";
import { Secondary, Toolbar } from "~/ui/console/parts";
import { useAddressQuery } from "~/ui/console/use-address-query";
import { EmptyState } from "~/ui/states";
import { Notice } from "~/ui/text";
import { recordMessages } from "../messages";
import type { RecordPage } from "../schemas";

export function RecordTable(): ReactElement {
  const say = useMessages(recordMessages);
  const address = useAddressQuery();
  const { search, user, action, from, to, sort, page, pageSize } = address.values;
  const filters = { search, user, action, from, to, sort };
  const list = useQuery<RecordPage>(`/admin/records?${toQuery({ ...filters, page, pageSize })}`);
  const columns: TableColumnsType<RecordPage["items"][number]> = [
    {
      title: say.time,
      key: "at",
      sorter: true,
      width: 110,
      render: (_, { at }) => (
        <>
          {siteDate(at)}
          <Secondary>{formatTime(at)}</Secondary>
        </>
      ),
    },
    {
      title: say.account,
      render: (_, { userId, nickname, email, phone }) => (
        <AccountCell id={userId} name={nickname} contacts={[email, phone]} />
      ),
    },
    {
      title: say.action,
      render: (_, { action, address, call }) => (
        <>
          {say.actions[action]}
          <Secondary>{[address, action === "login" && call].filter(Boolean).join(" · ")}</Secondary>
        </>
      ),
    },
  ];
  return (
    <AntdTheme>
      <Toolbar>
        <AddressSelect address={address} name="action" label={say.action} options={say.actions} />
        <DayRange address={address} labels={say.days} />
        {user && <Button onClick={() => address.change({ user: undefined })}>{say.everyone}</Button>}
        <AddressSearch address={address} name="search" label={say.search} />
        <ExportButtons path="/admin/records/export" filters={filters} />
      </Toolbar>
      <PagedTable
        list={list}
        address={address}
        columns={columns}
        showTotal={say.total}
        empty={<EmptyState title={say.empty} />}
      />
      {list.data && (
        <div style={{ marginTop: 16 }}>
          <Notice
            tone={list.data.keeping ? "neutral" : "warning"}
            action={
              !list.data.keeping && <ArrowLink to="/admin/settings?tab=compliance">{say.settings}</ArrowLink>
            }
          >
            {list.data.keeping ? say.keeping(list.data.months) : say.off}
          </Notice>
        </div>
      )}
    </AntdTheme>
  );
}
