import { Button, Form, Input, type TableColumnsType } from "antd";
import { useState, type ReactElement } from "react";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { formatDateTime } from "~/platform/i18n/dates";
import { useLanguage, useMessages } from "~/platform/i18n/language";
import { DateItem } from "~/ui/console/date-item";
import { NumberInput } from "~/ui/console/number-input";
import { Secondary, Toolbar } from "~/ui/console/parts";
import { Table } from "~/ui/console/table";
import { fromWallTime, toWallTime } from "~/ui/console/wall-time";
import { EmptyState, Loaded } from "~/ui/states";
import { Facts } from "~/ui/text";
import { campLimits } from "../limits";
import { campMessages } from "../messages";
import type { Board, LiveClass } from "../schemas";
import { ConfirmedCall } from "~/ui/console/confirmed-call";
import { EditDialog } from "~/ui/console/edit-dialog";
import { consoleMessages } from "./messages";
import type { TabProps } from "./tab-props";

interface ClassDialogProps {
  path: string;
  item: Partial<LiveClass>;
  onSaved: () => void;
  onClose: () => void;
}

/** The time is typed and shown in the site's zone, wherever the mentor is. */
function ClassDialog({ path, item, onSaved, onClose }: ClassDialogProps): ReactElement {
  const say = useMessages(consoleMessages);
  const startsAt = item.startsAt && toWallTime(item.startsAt);
  async function save(values: Omit<LiveClass, "id">): Promise<void> {
    const fields = { ...values, classId: item.id, startsAt: fromWallTime(values.startsAt) };
    await api.post(`${path}/classes`, fields, { json: true });
    onSaved();
  }
  return (
    <EditDialog
      title={item.id ? say.editClass : say.addClass}
      initial={{ ...item, startsAt }}
      save={save}
      onClose={onClose}
    >
      <Form.Item name="title" label={say.title} rules={[{ required: true, whitespace: true }]}>
        <Input maxLength={campLimits.titleLength} />
      </Form.Item>
      <DateItem name="startsAt" label={say.startsAt} rules={[{ required: true }]} type="datetime-local" />
      <Form.Item name="minutes" label={say.minutes} rules={[{ required: true }]}>
        <NumberInput min={1} max={campLimits.classMinutes} precision={0} />
      </Form.Item>
      {(["link", "replayLink"] as const).map((name) => (
        <Form.Item key={name} name={name} label={say[name]}>
          <Input inputMode="url" maxLength={campLimits.linkLength} />
        </Form.Item>
      ))}
    </EditDialog>
  );
}

export function ClassesTab({ path }: TabProps): ReactElement {
  const say = useMessages(consoleMessages);
  const words = useMessages(campMessages);
  const language = useLanguage();
  const board = useQuery<Board>(`${path}/board`);
  const [editing, setEditing] = useState<Partial<LiveClass>>();
  const columns: TableColumnsType<LiveClass> = [
    {
      title: say.tabs.classes,
      render: (_, { title, startsAt, minutes }) => (
        <>
          {title}
          <Secondary>
            <Facts items={[formatDateTime(startsAt, language), words.minutes(minutes)]} />
          </Secondary>
        </>
      ),
    },
    { title: say.link, dataIndex: "link", ellipsis: true, responsive: ["md"] },
    { title: say.replayLink, dataIndex: "replayLink", ellipsis: true, responsive: ["md"] },
    {
      title: say.actions,
      align: "right",
      width: 132,
      render: (_, item) => (
        <>
          <Button type="link" size="small" onClick={() => setEditing(item)}>
            {say.edit}
          </Button>
          <ConfirmedCall
            label={say.delete}
            question={say.confirmDelete(item.title)}
            call={`${path}/classes/${item.id}/delete`}
            onDone={board.reload}
          />
        </>
      ),
    },
  ];

  return (
    <>
      <Toolbar>
        <Button type="primary" onClick={() => setEditing({ minutes: 60 })}>
          {say.addClass}
        </Button>
        <Secondary>{say.classHint}</Secondary>
      </Toolbar>
      <Loaded query={board} height={240}>
        {({ classes }) => (
          <Table
            rowKey="id"
            size="middle"
            pagination={false}
            columns={columns}
            dataSource={classes}
            locale={{ emptyText: <EmptyState title={say.noClasses} /> }}
          />
        )}
      </Loaded>
      {editing && (
        <ClassDialog
          path={path}
          item={editing}
          onSaved={board.reload}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
