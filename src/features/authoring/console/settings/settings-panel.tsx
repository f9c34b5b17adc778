import { Form, Select } from "antd";
import type { ReactElement } from "react";
import { levels, offeringMessages } from "~/features/catalog/client";
import { packLimits } from "~/features/packs/client";
import { PictureField, teacherLimits, type Teacher } from "~/features/teachers/client";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { Block } from "~/ui/console/parts";
import { Link } from "~/ui/link";
import type { ContentDetail, SettingsForm } from "../../schemas";
import styles from "../authoring.module.css";
import type { Describe } from "../editing/conflict-dialog";
import { Field, NumberField, TextField } from "../editing/fields";
import { SaveBar } from "../editing/save-bar";
import { useEditing } from "../editing/use-editing";
import { settingsMessages } from "./messages";
import { campDates, CampFields, ExamFields, examFlags, inUnits } from "./rule-fields";

export function SettingsPanel({
  offering,
  onSaved,
}: {
  offering: ContentDetail;
  onSaved: (slug: string) => void;
}): ReactElement {
  const say = useMessages(settingsMessages);
  const levelNames = useMessages(offeringMessages).levels;
  const path = `/admin/content/${offering.id}`;
  const teachers = useQuery<{ items: Teacher[] }>("/admin/teachers?pageSize=500").data?.items;
  const editing = useEditing({
    id: offering.id,
    savePath: `${path}/settings`,
    loaded: offering.settings,
    labels: say,
    readLatest: async () => (await api.get<ContentDetail>(path, {}, { quiet: true })).data.settings,
    onSaved: ({ slug }) => onSaved(slug),
  });
  const { form, change, errorOf } = editing;

  const describe: Describe<SettingsForm> = ({ camp, exam, ...one }) => ({
    fields: [
      ...(["title", "slug", "summary", "tags", "hours"] as const).map((key) => [say[key], one[key]]),
      [say.level, one.level && levelNames[one.level]],
      [say.price, one.priceFen / 100],
      [say.cover, one.cover],
      [say.teachers, one.teachers.map((id) => teachers?.find((teacher) => teacher.id === id)?.name ?? id)],
      ...([...campDates, "seats"] as const).map((key) => [say[key], camp?.[key]]),
      ...([...examFlags, "draw", "passScore", "attempts"] as const).map((key) => [say[key], exam?.[key]]),
      [say.duration, exam && inUnits(exam.durationSeconds, 60)],
      [say.cooldown, exam && inUnits(exam.cooldownSeconds, 3600)],
      [say.validFor, exam?.validForMonths],
    ] as ReturnType<Describe<SettingsForm>>["fields"],
  });
  const text = (key: "title" | "slug" | "summary"): Omit<Parameters<typeof TextField>[0], "maxLength"> => ({
    wide: true,
    label: say[key],
    error: errorOf(key),
    value: form[key],
    onChange: (value) => change({ [key]: value }),
  });

  return (
    <Form layout="vertical" className={styles.narrow}>
      <Block>
        <div className={styles.fields}>
          <TextField {...text("title")} maxLength={packLimits.titleLength} />
          <TextField {...text("slug")} hint={say.slugHint} maxLength={packLimits.slugLength} />
          <TextField {...text("summary")} rows={3} maxLength={packLimits.summaryLength} />
          <Field wide label={say.tags} hint={say.tagsHint} error={errorOf("tags")}>
            {(control) => (
              <Select
                {...control}
                mode="tags"
                open={false}
                suffixIcon={null}
                tokenSeparators={[",", "，", "、"]}
                maxCount={packLimits.tags}
                value={form.tags}
                onChange={(tags) => change({ tags })}
              />
            )}
          </Field>
          <Field label={say.level}>
            {(control) => (
              <Select
                {...control}
                allowClear
                options={levels.map((value) => ({ value, label: levelNames[value] }))}
                value={form.level}
                onChange={(level) => change({ level: level ?? null })}
              />
            )}
          </Field>
          <NumberField
            label={say.hours}
            error={errorOf("hours")}
            placeholder={say.hoursAuto}
            min={0.01}
            max={10_000}
            precision={2}
            value={form.hours}
            onChange={(hours) => change({ hours })}
          />
          <NumberField
            label={say.price}
            hint={say.priceHint}
            error={errorOf("price")}
            min={0}
            max={1_000_000}
            precision={2}
            required
            value={form.priceFen / 100}
            onChange={(yuan) => change({ priceFen: Math.round((yuan ?? 0) * 100) })}
          />
          <Field wide label={say.cover} hint={say.coverHint}>
            {(control) => (
              <PictureField
                {...control}
                shape="cover"
                value={form.cover}
                onChange={(cover) => change({ cover })}
              />
            )}
          </Field>
          <Field wide label={say.teachers} error={errorOf("teachers")}>
            {(control) => (
              <>
                <Select
                  {...control}
                  mode="multiple"
                  loading={!teachers}
                  showSearch={{ optionFilterProp: "label" }}
                  maxCount={teacherLimits.perOffering}
                  options={teachers?.map(({ id, name }) => ({ value: id, label: name }))}
                  value={teachers && form.teachers}
                  onChange={(chosen) => change({ teachers: chosen })}
                />
                <Link to="/admin/teachers">{say.manageTeachers}</Link>
              </>
            )}
          </Field>
        </div>
      </Block>
      <CampFields {...editing} />
      <ExamFields {...editing} />
      <SaveBar editing={editing} describe={describe} />
    </Form>
  );
}
