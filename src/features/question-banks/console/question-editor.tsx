import { Button, Form, Input, Select } from "antd";
import { useState, type ReactElement } from "react";
import { examMessages, questionTypes } from "~/features/exams/client";
import { api, ApiError } from "~/platform/browser/api";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem } from "~/ui/console/field-item";
import { NumberInput } from "~/ui/console/number-input";
import { useLeaveGuard } from "~/ui/console/use-leave-guard";
import { useSave } from "~/ui/console/use-save";
import { Notice } from "~/ui/text";
import type { BankQuestion, SavedQuestion } from "../schemas";
import { AnswerFields } from "./answer-fields";
import styles from "./bank.module.css";
import type { OpenExam } from "./exam-screen";
import { bankMessages, editorMessages } from "./messages";
import { emptyForm, keyOf, showKey, toForm, wordingOf, type QuestionForm } from "./question-form";
import { TopicInput } from "./topic-input";

interface QuestionEditorProps {
  exam: OpenExam;
  source?: BankQuestion;
  isNew: boolean;
  onSaved: (saved: SavedQuestion) => void;
  onClose: () => void;
}

export function QuestionEditor({ exam, source, isNew, onSaved, onClose }: QuestionEditorProps): ReactElement {
  const say = { ...useMessages(bankMessages), ...useMessages(editorMessages) };
  const { types } = useMessages(examMessages);
  const [start] = useState(source ? toForm(source) : emptyForm);
  const [form, setForm] = useState(start);
  const [theirs, setTheirs] = useState<BankQuestion>();
  const differs = (part: (form: QuestionForm) => unknown): boolean =>
    JSON.stringify(part(form)) !== JSON.stringify(part(start));
  const guard = useLeaveGuard(differs((whole) => whole));
  const change = (changes: Partial<QuestionForm>): void => setForm((earlier) => ({ ...earlier, ...changes }));
  const editing = isNew ? undefined : source;
  const keyOnly = editing?.number === null;

  const save = useSave(async (over: BankQuestion | undefined) => {
    const key = keyOf(form);
    if (!key)
      throw new ApiError(200, say.answerMissing, undefined, [{ field: "key", message: say.answerMissing }]);
    const question = {
      ...wordingOf(form),
      key,
      points: form.points ?? 1,
      topic: form.topic,
      explanation: form.explanation,
    };
    const path = `/admin/banks/${exam.slug}/questions${over ? `/${over.id}` : ""}`;
    try {
      const { data } = await api.post<SavedQuestion>(
        path,
        { question, revision: over?.revision },
        { json: true, quiet: true },
      );
      guard.release();
      onSaved(data);
    } catch (error) {
      if ((error as ApiError).reason !== "question_changed") throw error;
      setTheirs((await api.get<BankQuestion>(path)).data);
    }
  });

  const faultOf = (name: string): string | undefined =>
    save.error?.errors?.find(({ field }) => field.split(".").includes(name))?.message;
  const beneathAField = ["topic", "points", "stem", "options", "key", "explanation"].some(faultOf);

  function conflict(latest: BankQuestion): ReactElement {
    const gone = latest.number === null && !keyOnly;
    const facts = [
      `${say.answer} ${showKey(latest.key, say.verdict)}`,
      `${say.points} ${latest.points}`,
      latest.topic && `${say.topic} ${latest.topic}`,
      latest.explanation !== start.explanation && `${say.explanation} ${latest.explanation}`,
    ];
    return (
      <Notice
        tone="warning"
        action={
          <Button onClick={() => save.run(gone ? undefined : latest)}>
            {gone ? say.saveAsNew : say.overwrite}
          </Button>
        }
      >
        {gone ? say.gone : say.theirs(facts.filter(Boolean).join(" · "))}
      </Notice>
    );
  }

  return (
    <div>
      <Form layout="vertical" component="div">
        <div className={styles.fields}>
          <Form.Item label={say.type} htmlFor="question-type">
            <Select
              id="question-type"
              disabled={keyOnly}
              value={form.type}
              options={questionTypes.map((value) => ({ value, label: types[value] }))}
              onChange={(type) => change({ type })}
            />
          </Form.Item>
          <FieldItem label={say.topic} fault={faultOf("topic")}>
            {(control) => (
              <TopicInput
                {...control}
                summary={exam.summary}
                disabled={keyOnly}
                value={form.topic}
                onChange={(topic) => change({ topic })}
              />
            )}
          </FieldItem>
          <FieldItem label={say.points} fault={faultOf("points")}>
            {(control) => (
              <NumberInput
                {...control}
                min={0.01}
                disabled={keyOnly}
                required
                value={form.points}
                onChange={(points) => change({ points })}
              />
            )}
          </FieldItem>
        </div>
        <FieldItem
          label={say.stem}
          hint={form.type === "blank" ? say.blankHint : say.stemHint}
          fault={faultOf("stem")}
        >
          {(control) => (
            <Input.TextArea
              {...control}
              autoSize={{ minRows: 3 }}
              disabled={keyOnly}
              value={form.stem}
              onChange={({ target }) => change({ stem: target.value })}
            />
          )}
        </FieldItem>
        <AnswerFields form={form} keyOnly={keyOnly} change={change} faultOf={faultOf} />
        <FieldItem label={say.explanation} fault={faultOf("explanation")}>
          {(control) => (
            <Input.TextArea
              {...control}
              autoSize={{ minRows: 2 }}
              disabled={keyOnly}
              value={form.explanation}
              onChange={({ target }) => change({ explanation: target.value })}
            />
          )}
        </FieldItem>
        <div className={styles.stack}>
          {keyOnly && <Notice>{say.retired}</Notice>}
          {editing && differs(keyOf) && differs((one) => [one.type, wordingOf(one)]) && (
            <Notice>{say.rewording}</Notice>
          )}
          {theirs && conflict(theirs)}
          {save.error && !beneathAField && <Notice tone="error">{save.error.msg}</Notice>}
          <div className={styles.row}>
            <Button type="primary" loading={save.busy} onClick={() => save.run(editing)}>
              {say.save}
            </Button>
            <Button onClick={onClose}>{say.cancel}</Button>
          </div>
        </div>
        {guard.prompt}
      </Form>
    </div>
  );
}
