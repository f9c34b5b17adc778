import { Button, Checkbox, Modal, type TableColumnsType } from "antd";
import { useState, type ReactElement } from "react";
import { api, type ApiError } from "~/platform/browser/api";
import { useAction, useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { toQuery } from "~/platform/to-query";
import { Secondary } from "~/ui/console/parts";
import { Table } from "~/ui/console/table";
import { Loaded } from "~/ui/states";
import { Facts, Notice, Tag } from "~/ui/text";
import { showToast } from "~/ui/toast";
import styles from "../console/bank.module.css";
import type { BankSummary } from "../schemas";
import { regradeMessages } from "./messages";
import type { Affected, RegradePreview, RegradeTotals } from "./schemas";

interface RegradeDialogProps {
  slug: string;
  corrected: BankSummary["corrected"];
  onApplied: () => void;
  onClose: () => void;
}

const pageSize = 10;
const tones = { passes: "success", fails: "error", same: "neutral" } as const;

export function RegradeDialog({ slug, corrected, onApplied, onClose }: RegradeDialogProps): ReactElement {
  const say = useMessages(regradeMessages);
  const [unticked, setUnticked] = useState<string[]>([]);
  const [page, setPage] = useState(1);
  const chosen = corrected.map(({ id }) => id).filter((id) => !unticked.includes(id));
  const questions = unticked.length > 0 ? chosen : undefined;
  const [path, scope] = [`/admin/banks/${slug}/regrade`, { questions: JSON.stringify(questions) }];
  const preview = useQuery<RegradePreview>(
    chosen.length > 0 ? `${path}?${toQuery({ ...scope, page, pageSize })}` : null,
    { slow: true },
  );

  const apply = useAction(async () => {
    try {
      const { data } = await api.post<RegradeTotals>(
        path,
        { questions, token: preview.data?.token },
        { slow: true, json: true, quiet: true },
      );
      showToast("success", say.done(data.attempts));
      onApplied();
      onClose();
    } catch (error) {
      if ((error as ApiError).reason === "regrade_changed") preview.reload();
      throw error;
    }
  });

  const columns: TableColumnsType<Affected> = [
    {
      title: say.candidate,
      render: (_, { nickname, email, studentName, studentNumber, number }) => (
        <>
          <span className={styles.text}>{studentName ?? nickname}</span>
          <Secondary>
            <Facts items={[studentNumber, email, say.attempt(number)]} />
          </Secondary>
        </>
      ),
    },
    { title: say.score, render: (_, { oldScore, newScore }) => `${oldScore} → ${newScore}` },
    {
      title: say.outcome,
      render: (_, { outcome, certificate }) => (
        <>
          <Tag tone={tones[outcome]}>{say.outcomes[outcome]}</Tag>
          {certificate && <Secondary>{say.holds}</Secondary>}
        </>
      ),
    },
  ];

  const show = ({ totals, underWay, items }: RegradePreview): ReactElement => (
    <>
      <Notice>
        {totals.attempts > 0 ? say.totals(totals) : say.nobody} {underWay > 0 && say.underWay(underWay)}
      </Notice>
      {totals.failingHolders > 0 && <Notice tone="warning">{say.holders(totals.failingHolders)}</Notice>}
      {totals.attempts > 0 && (
        <Table<Affected>
          rowKey="id"
          size="small"
          columns={columns}
          dataSource={items}
          pagination={{
            total: totals.attempts,
            current: page,
            pageSize,
            showSizeChanger: false,
            hideOnSinglePage: true,
            onChange: setPage,
          }}
          footer={() => (
            <Button size="small" href={`/proapi${path}/export?${toQuery(scope)}`} download>
              {say.export}
            </Button>
          )}
        />
      )}
    </>
  );

  return (
    <Modal
      open
      width={760}
      title={say.title}
      okText={say.apply}
      cancelText={say.later}
      okButtonProps={{ disabled: !preview.data }}
      confirmLoading={apply.busy}
      onOk={() => apply.run()}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        <div role="group" aria-label={say.questions}>
          <Secondary>{say.questions}</Secondary>
          {corrected.map(({ id, stem }) => (
            <div key={id} className={styles.text}>
              <Checkbox
                checked={chosen.includes(id)}
                onChange={({ target }) => {
                  setUnticked(target.checked ? unticked.filter((other) => other !== id) : [...unticked, id]);
                  setPage(1);
                }}
              >
                {stem}
              </Checkbox>
            </div>
          ))}
        </div>
        {chosen.length > 0 ? (
          <Loaded query={preview} height={240}>
            {show}
          </Loaded>
        ) : (
          <Notice>{say.chooseOne}</Notice>
        )}
        {apply.error && <Notice tone="error">{apply.error.msg}</Notice>}
      </div>
    </Modal>
  );
}
