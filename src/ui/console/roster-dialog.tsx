import { Button, Flex, Modal, type TableColumnsType } from "antd";
import { useRef, useState, type ReactElement } from "react";
import { postFile } from "~/platform/browser/post-file";
import { useAction } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { defineMessages } from "~/platform/i18n/messages";
import type { Preview, PreviewRow } from "~/platform/rosters/preview";
import { Facts, Notice, Tag } from "../text";
import { showToast } from "../toast";
import { Secondary } from "./parts";
import { Table } from "./table";

const messages = defineMessages({
  zh: {
    choose: "选择文件",
    template: "下载模板",
    line: "行",
    atLine: (line: number) => `第 ${line} 行：`,
    outcome: "结果",
    outcomes: { faulty: "有误", added: "新增", changed: "更正", same: "不变", skipped: "跳过" },
    mendFirst: "请改正有误的行，再重新选择文件。现在还没有导入任何内容。",
    cancel: "取消",
  },
  en: {
    choose: "Choose a file",
    template: "Download the template",
    line: "Row",
    atLine: (line) => `Row ${line}: `,
    outcome: "Outcome",
    outcomes: { faulty: "Faulty", added: "New", changed: "Corrected", same: "Unchanged", skipped: "Skipped" },
    mendFirst: "Mend the faulty rows and choose the file again. Nothing has been imported.",
    cancel: "Cancel",
  },
});

interface RosterDialogProps {
  words: Record<"title" | "lead" | "person" | "confirm" | "done", string>;
  /** The call that previews the file, and with `apply` imports it. */
  path: string;
  templatePath: string;
  /** Those of a row to show. */
  fields: string[];
  reload: () => void;
  onClose: () => void;
}

type Row = PreviewRow & Record<string, string>;
type RosterPreview = Preview<Row>;

const tones = {
  faulty: "error",
  added: "success",
  changed: "warning",
  same: "neutral",
  skipped: "neutral",
} as const;

/** What needs a look comes first. */
const rank = ({ outcome, notes }: Row): number =>
  outcome === "faulty" ? 0 : notes.length > 0 || outcome === "changed" ? 1 : 2;

function Findings({
  preview: { faults, rows },
  words,
  fields,
}: { preview: RosterPreview } & Pick<RosterDialogProps, "words" | "fields">): ReactElement {
  const say = useMessages(messages);
  const columns: TableColumnsType<Row> = [
    { title: say.line, dataIndex: "line", width: 56 },
    {
      title: words.person,
      render: (_, row) => (
        <>
          <Facts items={fields.map((field) => row[field])} />
          {row.notes.map((note) => (
            <Secondary key={note}>{note}</Secondary>
          ))}
        </>
      ),
    },
    {
      title: say.outcome,
      width: 90,
      render: (_, { outcome }) => <Tag tone={tones[outcome]}>{say.outcomes[outcome]}</Tag>,
    },
  ];
  const tally = Object.entries(say.outcomes).map(([outcome, label]) => {
    const count = rows.filter((row) => row.outcome === outcome).length;
    return count > 0 && `${label} ${count}`;
  });
  return (
    <>
      {faults.slice(0, 20).map(({ line, message }, index) => (
        <Notice key={index} tone="error">
          {line && say.atLine(line)}
          {message}
        </Notice>
      ))}
      {rows.some((row) => row.outcome === "faulty") && <Notice tone="error">{say.mendFirst}</Notice>}
      {rows.length > 0 && (
        <>
          <b role="status">
            <Facts items={tally} />
          </b>
          <Table
            rowKey="line"
            size="small"
            columns={columns}
            dataSource={[...rows].sort((a, b) => rank(a) - rank(b))}
            pagination={{ pageSize: 8, hideOnSinglePage: true, showSizeChanger: false }}
          />
        </>
      )}
    </>
  );
}

/** Chooses a roster, shows what importing it would do row by row, and imports it. */
export function RosterDialog({
  words,
  path,
  templatePath,
  fields,
  reload,
  onClose,
}: RosterDialogProps): ReactElement {
  const say = useMessages(messages);
  const picker = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<{ file: File; preview: RosterPreview }>();
  const send = useAction(async (file: File, apply: boolean) => {
    if (!apply) setRead(undefined);
    const { data } = await postFile<RosterPreview>(`${path}?apply=${apply}`, file, {
      quiet: true,
    });
    if (!data.applied) return setRead({ file, preview: data });
    showToast("success", words.done);
    reload();
    onClose();
  });
  const sound =
    read?.preview.faults.length === 0 && read.preview.rows.every((row) => row.outcome !== "faulty");

  return (
    <Modal
      open
      width={680}
      title={words.title}
      okText={words.confirm}
      cancelText={say.cancel}
      okButtonProps={{ disabled: !sound, loading: send.busy }}
      onOk={() => read && send.run(read.file, true)}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        <p>{words.lead}</p>
        <Flex wrap gap={8} align="center">
          <Button loading={send.busy} onClick={() => picker.current?.click()}>
            {say.choose}
          </Button>
          <Button type="link" href={`/proapi${templatePath}`} download>
            {say.template}
          </Button>
          <Secondary>{read?.file.name}</Secondary>
        </Flex>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            if (target.files?.[0]) send.run(target.files[0], false);
            // So that choosing the same file, once mended, is a change too.
            target.value = "";
          }}
        />
        {send.error && <Notice tone="error">{send.error.msg}</Notice>}
        {read && <Findings preview={read.preview} words={words} fields={fields} />}
      </Flex>
    </Modal>
  );
}
