import { Button, Form, Input, Radio, type TableColumnsType } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { siteDate } from "~/platform/i18n/dates";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { AntdTheme } from "~/ui/antd-theme";
import { ArrowLink, TextButton } from "~/ui/button";
import { ConfirmedCall } from "~/ui/console/confirmed-call";
import { DateItem } from "~/ui/console/date-item";
import { EditDialog } from "~/ui/console/edit-dialog";
import { AddressSelect } from "~/ui/console/list-controls";
import { PagedTable } from "~/ui/console/paged-table";
import { Secondary, Toolbar } from "~/ui/console/parts";
import { useAddressQuery } from "~/ui/console/use-address-query";
import { fromWallTime, toWallTime } from "~/ui/console/wall-time";
import { EmptyState } from "~/ui/states";
import { Tag } from "~/ui/text";
import type { FormSummary } from "../schemas";
import { roundMessages } from "./messages";
import type { RoundRow } from "./schemas";

interface DialogProps {
  round: Partial<RoundRow>;
  titles: Record<string, string>;
  onSaved: () => void;
  onClose: () => void;
}

function RoundDialog({ round, titles, onSaved, onClose }: DialogProps): ReactElement {
  const say = useMessages(roundMessages);
  const path = round.id ? `/admin/rounds/${round.id}` : "/admin/rounds";
  return (
    <EditDialog<Pick<RoundRow, "form" | "name" | "description" | "closesAt">>
      title={round.id ? say.edit : say.open}
      initial={{ ...round, closesAt: round.closesAt && toWallTime(round.closesAt) }}
      save={({ closesAt, ...fields }) =>
        api
          .post(path, { ...fields, closesAt: closesAt ? fromWallTime(closesAt) : null }, { json: true })
          .then(onSaved)
      }
      onClose={onClose}
    >
      <Form.Item name="form" label={say.form} rules={[{ required: true }]}>
        <Radio.Group
          aria-label={say.form}
          disabled={!!round.id}
          options={Object.entries(titles).map(([value, label]) => ({ value, label }))}
        />
      </Form.Item>
      <Form.Item name="name" label={say.name} rules={[{ required: true, whitespace: true }]}>
        <Input />
      </Form.Item>
      <DateItem name="closesAt" label={say.closesAt} extra={say.closesHint} type="datetime-local" />
      <Form.Item name="description" label={say.description}>
        <Input.TextArea autoSize={{ minRows: 3 }} />
      </Form.Item>
    </EditDialog>
  );
}

export function RoundTable(): ReactElement {
  const say = useMessages(roundMessages);
  const address = useAddressQuery();
  const { form, sort, page, pageSize } = address.values;
  const list = useQuery<{ total: number; items: RoundRow[] }>(
    `/admin/rounds?${toQuery({ form, sort, page, pageSize })}`,
  );
  const forms = useQuery<FormSummary[]>("/admin/forms").data?.filter(({ rounds }) => rounds) ?? [];
  const titles = Object.fromEntries(forms.map(({ name, title }) => [name, title]));
  const [editing, setEditing] = useState<Partial<RoundRow>>();

  const columns: TableColumnsType<RoundRow> = [
    {
      title: say.name,
      render: (_, round) => (
        <>
          <TextButton onClick={() => setEditing(round)}>{round.name}</TextButton>
          <Secondary>{titles[round.form]}</Secondary>
        </>
      ),
    },
    {
      title: say.opened,
      key: "opened",
      sorter: true,
      responsive: ["md"],
      render: (_, { openedAt }) => siteDate(openedAt),
    },
    {
      title: say.closesAt,
      responsive: ["md"],
      render: (_, { closesAt }) => (closesAt ? toWallTime(closesAt).replace("T", " ") : "–"),
    },
    {
      title: say.applications,
      key: "applications",
      sorter: true,
      render: (_, { id, form, applications }) => (
        <ArrowLink to={`/admin/applications?${toQuery({ view: "all", form, round: id })}`}>
          {applications}
        </ArrowLink>
      ),
    },
    {
      title: say.state,
      render: (_, { id, open }) => (
        <>
          <Tag tone={open ? "success" : "neutral"}>{open ? say.isOpen : say.isClosed}</Tag>
          {open && (
            <ConfirmedCall
              label={say.close}
              question={say.closeQuestion}
              call={`/admin/rounds/${id}/close`}
              onDone={list.reload}
            />
          )}
        </>
      ),
    },
  ];

  return (
    <AntdTheme>
      <Toolbar>
        <AddressSelect address={address} name="form" label={say.form} options={titles} />
        <Button type="primary" onClick={() => setEditing({ form })}>
          {say.open}
        </Button>
      </Toolbar>
      <PagedTable
        list={list}
        address={address}
        columns={columns}
        showTotal={say.total}
        empty={<EmptyState title={say.empty} reason={say.emptyReason} />}
      />
      {editing && (
        <RoundDialog
          round={editing}
          titles={titles}
          onSaved={list.reload}
          onClose={() => setEditing(undefined)}
        />
      )}
    </AntdTheme>
  );
}
