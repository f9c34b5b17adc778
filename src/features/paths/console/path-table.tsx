import { Button, type TableColumnsType } from "antd";
import type { ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { AntdTheme } from "~/ui/antd-theme";
import { ArrowLink, TextButton } from "~/ui/button";
import { MoveButtons } from "~/ui/console/move-buttons";
import { Secondary, Toolbar } from "~/ui/console/parts";
import { Table } from "~/ui/console/table";
import { useAddressQuery } from "~/ui/console/use-address-query";
import { EmptyState, Loaded } from "~/ui/states";
import { Tag } from "~/ui/text";
import type { PathChoice, StoredPath } from "../schemas";
import { consoleMessages } from "./messages";
import { PathDialog } from "./path-dialog";

export function PathTable(): ReactElement {
  const say = useMessages(consoleMessages);
  const address = useAddressQuery();
  const list = useQuery<{ items: StoredPath[]; choices: PathChoice[] }>("/admin/paths");
  const { items = [], choices = [] } = list.data ?? {};
  const choice = (id: string): PathChoice | undefined => choices.find((one) => one.id === id);
  const reorder = useAction((order: StoredPath[]) =>
    api.post("/admin/paths/order", { ids: order.map(({ id }) => id) }, { json: true }).then(list.reload),
  );
  const open = items.find(({ id }) => id === address.values.open);

  const columns: TableColumnsType<StoredPath> = [
    {
      title: say.title,
      render: (_, { id, title, courses, certification }) => (
        <>
          <TextButton onClick={() => address.change({ open: id })}>{title}</TextButton>
          <Secondary>
            {[...courses, certification].flatMap((one) => choice(one)?.title ?? []).join(" → ")}
          </Secondary>
        </>
      ),
    },
    {
      title: say.status,
      render: (_, { published, certification }) =>
        !published ? (
          <Tag tone="neutral">{say.hidden}</Tag>
        ) : choice(certification)?.published ? (
          <Tag tone="success">{say.published}</Tag>
        ) : (
          <Tag tone="warning">{say.waitsForCertification}</Tag>
        ),
    },
    {
      title: say.order,
      width: 80,
      render: (_, { title }, index) => (
        <MoveButtons items={items} index={index} name={title} onChange={reorder.run} />
      ),
    },
  ];

  return (
    <AntdTheme>
      <Toolbar>
        <Button type="primary" onClick={() => address.change({ open: "new" })}>
          {say.create}
        </Button>
        <ArrowLink to="/user/courseSystem">{say.preview}</ArrowLink>
      </Toolbar>
      <Loaded query={list} height={360}>
        {() => (
          <Table
            rowKey="id"
            size="middle"
            columns={columns}
            dataSource={items}
            pagination={false}
            locale={{ emptyText: <EmptyState title={say.empty} reason={say.emptyReason} /> }}
          />
        )}
      </Loaded>
      {(open ?? (list.data && address.values.open === "new")) && (
        <PathDialog
          key={open?.revision}
          path={open}
          choices={choices}
          reload={list.reload}
          onClose={() => address.change({ open: undefined })}
        />
      )}
    </AntdTheme>
  );
}
