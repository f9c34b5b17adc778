import { Button, Flex, type TableColumnsType } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { AntdTheme } from "~/ui/antd-theme";
import { Secondary, Toolbar } from "~/ui/console/parts";
import { Popconfirm } from "~/ui/console/popconfirm";
import { SecretDialog } from "~/ui/console/secret-dialog";
import { Table } from "~/ui/console/table";
import { EmptyState, Loaded } from "~/ui/states";
import { Facts } from "~/ui/text";
import type { ListedSibling } from "../schemas";
import { siblingMessages } from "./messages";
import { ListingDialog, type ShownSecret } from "./sibling-dialogs";

export function SiblingTable(): ReactElement {
  const say = useMessages(siblingMessages);
  const list = useQuery<ListedSibling[]>("/admin/siblings");
  const [editing, setEditing] = useState<{ sibling?: ListedSibling }>();
  const [shown, setShown] = useState<ShownSecret>();
  const replace = useAction(async ({ id, name }: ListedSibling) => {
    const { data } = await api.post<{ secret: string }>(`/admin/siblings/${id}/secret`).finally(list.reload);
    setShown({ name, secret: data.secret });
  });
  const remove = useAction((id: string) => api.post(`/admin/siblings/${id}/remove`).finally(list.reload));

  const ask = (label: string, question: string, onConfirm: () => void, danger = false): ReactElement => (
    <Popconfirm
      title={question}
      styles={{ root: { maxWidth: 320 } }}
      okText={say.confirm}
      cancelText={say.cancel}
      onConfirm={onConfirm}
    >
      <Button size="small" danger={danger}>
        {label}
      </Button>
    </Popconfirm>
  );
  const columns: TableColumnsType<ListedSibling> = [
    {
      title: say.site,
      render: (_, { name, returnUrl, people, secretSetAt }) => (
        <div style={{ overflowWrap: "anywhere" }}>
          <b>{name}</b>
          <div>{returnUrl}</div>
          <Secondary>
            <Facts items={[say.people(people), say.secretSet(siteDate(secretSetAt))]} />
          </Secondary>
        </div>
      ),
    },
    {
      title: say.actions,
      width: "32%",
      render: (_, sibling) => (
        <Flex wrap gap={8}>
          <Button size="small" onClick={() => setEditing({ sibling })}>
            {say.move}
          </Button>
          {ask(say.replace, say.replaceQuestion, () => replace.run(sibling))}
          {ask(say.remove, say.removeQuestion, () => remove.run(sibling.id), true)}
        </Flex>
      ),
    },
  ];
  return (
    <AntdTheme>
      <Toolbar>
        <p style={{ flex: "1 1 320px" }}>{say.lead}</p>
        <Button type="primary" onClick={() => setEditing({})}>
          {say.add}
        </Button>
      </Toolbar>
      <Loaded query={list} height={240}>
        {(siblings) => (
          <Table
            rowKey="id"
            size="middle"
            columns={columns}
            dataSource={siblings}
            pagination={false}
            locale={{ emptyText: <EmptyState title={say.empty} reason={say.emptyReason} /> }}
          />
        )}
      </Loaded>
      {editing && (
        <ListingDialog
          {...editing}
          onClose={() => setEditing(undefined)}
          onSaved={(secret) => {
            setEditing(undefined);
            setShown(secret);
            list.reload();
          }}
        />
      )}
      {shown && (
        <SecretDialog
          title={say.secretOf(shown.name)}
          note={say.secretNote}
          secret={shown.secret}
          closeText={say.saved}
          onClose={() => setShown(undefined)}
        />
      )}
    </AntdTheme>
  );
}
