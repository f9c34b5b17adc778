import { Checkbox, Select } from "antd";
import type { ReactElement } from "react";
import { workParts } from "~/features/catalog/client";
import type { ChapterForm } from "~/features/packs/client";
import { useMessages } from "~/platform/i18n/language";
import { Notice } from "~/ui/text";
import styles from "../authoring.module.css";
import { Field, FlagField, MomentField, NumberField, TextField } from "../editing/fields";
import { FilesField } from "./files-field";
import { chapterMessages } from "./messages";
import type { ChapterFields } from "./option-fields";

const newHomework: ChapterForm["homework"] = {
  prompt: null,
  required: true,
  due: null,
  accepts: [...workParts],
};
const newPrediction: ChapterForm["prediction"] = {
  data: [],
  labels: null,
  metric: "accuracy",
  dailyLimit: 5,
  publicShare: 0.5,
  closes: null,
  required: true,
  passScore: null,
};

function TaskFault({ error }: { error: string | undefined }): ReactElement | null {
  return error ? (
    <div className={styles.whole}>
      <Notice tone="error">{error}</Notice>
    </div>
  ) : null;
}

export function HomeworkFields({ form: { homework }, change, errorOf }: ChapterFields): ReactElement {
  const say = useMessages(chapterMessages);
  const set = (changes: Partial<typeof homework>): void => change({ homework: { ...homework!, ...changes } });
  return (
    <>
      <FlagField
        label={say.homework}
        value={homework !== null}
        onChange={(on) => change({ homework: on ? newHomework : null })}
      />
      {homework && (
        <>
          <TextField
            wide
            rows={4}
            label={say.prompt}
            hint={say.promptHint}
            maxLength={10_000}
            value={homework.prompt ?? ""}
            onChange={(prompt) => set({ prompt: prompt || null })}
          />
          <MomentField label={say.due} value={homework.due} onChange={(due) => set({ due })} />
          <Field wide label={say.accepts}>
            {() => (
              <Checkbox.Group
                aria-label={say.accepts}
                options={workParts.map((value) => ({ value, label: say.parts[value] }))}
                value={homework.accepts}
                onChange={(accepts) => accepts.length > 0 && set({ accepts })}
              />
            )}
          </Field>
          <FlagField
            label={say.required}
            value={homework.required}
            onChange={(required) => set({ required })}
          />
          <TaskFault error={errorOf("homework")} />
        </>
      )}
    </>
  );
}

export function PredictionFields({
  form: { prediction: task },
  change,
  errorOf,
}: ChapterFields): ReactElement {
  const say = useMessages(chapterMessages);
  const set = (changes: Partial<typeof task>): void => change({ prediction: { ...task!, ...changes } });
  return (
    <>
      <FlagField
        label={say.prediction}
        value={task !== null}
        onChange={(on) => change({ prediction: on ? newPrediction : null })}
      />
      {task && (
        <>
          <FilesField label={say.data} paths={task.data} onChange={(data) => set({ data })} />
          <FilesField
            label={say.labels}
            hint={say.labelsHint}
            accept={[".csv", ".tsv", ".txt", ".xlsx"]}
            paths={task.labels ? [task.labels] : []}
            onChange={(paths) => set({ labels: paths.at(-1) ?? null })}
          />
          <Field label={say.metric}>
            {(control) => (
              <Select
                {...control}
                options={Object.entries(say.metrics).map(([value, label]) => ({ value, label }))}
                value={task.metric}
                onChange={(metric) => set({ metric })}
              />
            )}
          </Field>
          <NumberField
            label={say.passScore}
            placeholder={say.passAny}
            min={0}
            precision={5}
            value={task.passScore}
            onChange={(passScore) => set({ passScore })}
          />
          <NumberField
            label={say.dailyLimit}
            min={1}
            max={100}
            value={task.dailyLimit}
            onChange={(dailyLimit) => set({ dailyLimit })}
          />
          <NumberField
            label={say.publicShare}
            min={5}
            max={95}
            value={task.publicShare && Math.round(task.publicShare * 100)}
            onChange={(percent) => set({ publicShare: percent && percent / 100 })}
          />
          <MomentField label={say.closes} value={task.closes} onChange={(closes) => set({ closes })} />
          <FlagField label={say.required} value={task.required} onChange={(required) => set({ required })} />
          <TaskFault error={errorOf("prediction")} />
        </>
      )}
    </>
  );
}
