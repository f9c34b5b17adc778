import { Radio, type TableColumnsType } from "antd";
import { useState, type ReactElement } from "react";
import { examMessages } from "~/features/exams/client";
import { useMessages } from "~/platform/i18n/language";
import { Secondary } from "~/ui/console/parts";
import { Table } from "~/ui/console/table";
import { Facts, Tag, type Tone } from "~/ui/text";
import styles from "../console/bank.module.css";
import { bankMessages } from "../console/messages";
import { importMessages } from "./messages";
import type { ImportPreview, Outcome, PreviewRow } from "./schemas";

const tones: Record<Outcome, Tone> = {
  faulty: "error",
  added: "success",
  changed: "warning",
  removed: "error",
  same: "neutral",
  skipped: "neutral",
};

const pageSize = 20;

export function PreviewTable({ preview }: { preview: ImportPreview }): ReactElement {
  const say = useMessages(importMessages);
  const words = useMessages(bankMessages);
  const { types } = useMessages(examMessages);
  const [only, setOnly] = useState<Outcome | "">("");
  const rows = preview.rows
    .map((row, key) => ({ ...row, key }))
    .filter(({ outcome }) => !only || outcome === only);
  const firstFault = Math.max(
    0,
    rows.findIndex(({ outcome }) => outcome === "faulty"),
  );

  const columns: TableColumnsType<PreviewRow> = [
    {
      title: say.line,
      width: 64,
      render: (_, { sheet, line }) => (
        <>
          {line}
          <Secondary>{sheet}</Secondary>
        </>
      ),
    },
    {
      title: words.question,
      render: (_, { type, stem, answer, earlierAnswer, changes, faults, notices }) => (
        <>
          <span className={styles.text}>{stem}</span>
          <Secondary>
            <Facts
              items={[
                type && types[type],
                answer && `${words.answer} ${answer}`,
                earlierAnswer && say.was(earlierAnswer),
                changes.length > 0 && say.changes(changes.map((field) => say.fields[field])),
              ]}
            />
          </Secondary>
          {[...faults, ...notices].map((text, index) => (
            <p key={index} className={index < faults.length ? styles.fault : styles.remark}>
              {text}
            </p>
          ))}
        </>
      ),
    },
    {
      title: say.outcome,
      width: 84,
      render: (_, { outcome }) => <Tag tone={tones[outcome]}>{say.outcomes[outcome]}</Tag>,
    },
  ];

  return (
    <>
      <Radio.Group
        aria-label={say.outcome}
        value={only}
        onChange={({ target }) => setOnly(target.value as Outcome | "")}
        options={[
          { value: "", label: say.everyRow },
          ...(Object.keys(tones) as Outcome[])
            .filter((outcome) => preview.counts[outcome] > 0)
            .map((outcome) => ({
              value: outcome,
              label: `${say.outcomes[outcome]} ${preview.counts[outcome]}`,
            })),
        ]}
      />
      <Table<PreviewRow>
        key={only}
        size="small"
        columns={columns}
        dataSource={rows}
        pagination={{
          pageSize,
          defaultCurrent: Math.floor(firstFault / pageSize) + 1,
          showSizeChanger: false,
          hideOnSinglePage: true,
        }}
      />
      {preview.hiddenRows > 0 && <Secondary>{say.hidden(preview.hiddenRows)}</Secondary>}
    </>
  );
}
