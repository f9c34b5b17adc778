import { Button, Modal, Radio, Select } from "antd";
import { useState, type ReactElement } from "react";
import {
  examMessages,
  fitsRule,
  maxDrawRules,
  questionTypes,
  type Draw,
  type DrawRule,
} from "~/features/exams/client";
import { api, type ApiError } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { NumberInput } from "~/ui/console/number-input";
import { Secondary } from "~/ui/console/parts";
import { useLeaveGuard } from "~/ui/console/use-leave-guard";
import { useSave } from "~/ui/console/use-save";
import { Notice } from "~/ui/text";
import { showToast } from "~/ui/toast";
import type { BankSummary } from "../schemas";
import { removeIcon } from "./answer-fields";
import styles from "./bank.module.css";
import type { OpenExam } from "./exam-screen";
import { bankMessages, drawMessages } from "./messages";
import { topicsOf } from "./topic-input";

const narrow = { width: 90 };

const newRule: DrawRule = { count: 1, type: null, topic: null };

export function useDrawInWords({ draw, size }: BankSummary): string {
  const say = useMessages(drawMessages);
  const { types } = useMessages(examMessages);
  if (!Array.isArray(draw)) return draw === null ? say.all(size) : say.some(draw, size);
  const total = draw.reduce((sum, { count }) => sum + count, 0);
  return say.rules(
    total,
    draw.map(({ count, type, topic }) => say.rule(count, type && types[type], topic)),
  );
}

export function DrawDialog({
  exam: { slug, summary, reload },
  onClose,
}: {
  exam: OpenExam;
  onClose: () => void;
}): ReactElement {
  const say = useMessages(drawMessages);
  const words = useMessages(bankMessages);
  const { types } = useMessages(examMessages);
  const was = summary.draw;
  const [mode, setMode] = useState<keyof typeof say.modes>(
    Array.isArray(was) ? "rules" : was ? "some" : "all",
  );
  const [count, setCount] = useState(typeof was === "number" ? was : Math.max(1, summary.size));
  const [rules, setRules] = useState(Array.isArray(was) ? was : [newRule]);
  const draw: Draw = { all: null, some: count, rules }[mode];
  const guard = useLeaveGuard(JSON.stringify(draw) !== JSON.stringify(was));
  const stored = useDrawInWords(summary);

  const save = useSave(async () => {
    try {
      await api.post(`/admin/banks/${slug}/draw`, { draw, was }, { json: true, quiet: true });
    } catch (error) {
      if ((error as ApiError).reason === "draw_changed") reload();
      throw error;
    }
    reload();
    showToast("success", words.saved);
    guard.release();
    onClose();
  });
  const explain = ({ reason, msg }: ApiError): string =>
    reason === "draw_changed" ? say.theirs(stored) : msg;

  function ruleRow(rule: DrawRule, index: number): ReactElement {
    const edit = (changes: Partial<DrawRule>): void =>
      setRules(rules.map((one, at) => (at === index ? { ...one, ...changes } : one)));
    const fitting = summary.kinds
      .filter((kind) => fitsRule(rule, kind))
      .reduce((sum, kind) => sum + kind.count, 0);
    return (
      <div key={index} className={`${styles.row} ${styles.rule}`}>
        <Select
          allowClear
          showSearch
          aria-label={say.field(index + 1, words.topic)}
          placeholder={words.anyTopic}
          value={rule.topic}
          options={topicsOf(summary).map((value) => ({ value }))}
          onChange={(topic?: string) => edit({ topic: topic ?? null })}
        />
        <Select
          allowClear
          aria-label={say.field(index + 1, words.type)}
          placeholder={words.anyType}
          value={rule.type}
          options={questionTypes.map((value) => ({ value, label: types[value] }))}
          onChange={(type?: DrawRule["type"]) => edit({ type: type ?? null })}
        />
        <NumberInput
          aria-label={say.field(index + 1, say.count)}
          style={narrow}
          min={1}
          precision={0}
          required
          value={rule.count}
          onChange={(count) => count && edit({ count })}
        />
        <span className={fitting < rule.count ? styles.fault : undefined}>{say.fitting(fitting)}</span>
        <Button
          type="text"
          aria-label={say.removeRule(index + 1)}
          icon={removeIcon}
          disabled={rules.length === 1}
          onClick={() => setRules(rules.filter((_, at) => at !== index))}
        />
      </div>
    );
  }

  return (
    <Modal
      open
      width={680}
      title={say.title}
      okText={words.save}
      cancelText={words.cancel}
      confirmLoading={save.busy}
      onOk={() => save.run()}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        <Radio.Group
          aria-label={say.title}
          value={mode}
          options={Object.entries(say.modes).map(([value, label]) => ({ value, label }))}
          onChange={({ target }) => setMode(target.value as typeof mode)}
        />
        {mode === "some" && (
          <div className={styles.row}>
            <NumberInput
              aria-label={say.count}
              style={narrow}
              min={1}
              precision={0}
              required
              value={count}
              onChange={(typed) => typed && setCount(typed)}
            />
            {say.fitting(summary.size)}
          </div>
        )}
        {mode === "rules" && (
          <>
            {rules.map(ruleRow)}
            <div>
              <Button
                size="small"
                disabled={rules.length >= maxDrawRules}
                onClick={() => setRules([...rules, newRule])}
              >
                {say.addRule}
              </Button>
            </div>
            <Secondary>{say.hint}</Secondary>
          </>
        )}
        {save.error && <Notice tone="error">{explain(save.error)}</Notice>}
      </div>
      {guard.prompt}
    </Modal>
  );
}
