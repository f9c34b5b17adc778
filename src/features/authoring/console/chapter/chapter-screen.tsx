import { Form, Segmented, Select } from "antd";
import { useState, type ReactElement } from "react";
import { LessonActivities } from "~/features/exercises/client";
import { Prose } from "~/features/learning/client";
import { packLimits, type ChapterForm } from "~/features/packs/client";
import { api } from "~/platform/browser/api";
import { useQuery } from "~/platform/browser/use-api";
import { useMessages } from "~/platform/i18n/language";
import { TextButton } from "~/ui/button";
import { Toolbar } from "~/ui/console/parts";
import { Icon } from "~/ui/icon";
import { Loaded } from "~/ui/states";
import { Notice } from "~/ui/text";
import type { ContentDetail, Version } from "../../schemas";
import shared from "../authoring.module.css";
import { TextField } from "../editing/fields";
import { SaveBar } from "../editing/save-bar";
import { useEditing } from "../editing/use-editing";
import styles from "./chapter.module.css";
import { describeChapter } from "./describe-chapter";
import { chapterMessages } from "./messages";
import { OptionFields, VideoFields, type ChapterFields } from "./option-fields";
import { HomeworkFields, PredictionFields } from "./task-fields";
import { TextPane } from "./text-pane";
import { usePreview } from "./use-preview";

interface ChapterProps {
  offering: ContentDetail;
  chapterId: string;
  open: (chapterId: string | undefined) => void;
  reload: () => void;
}

const panes = {
  options: OptionFields,
  video: VideoFields,
  homework: HomeworkFields,
  prediction: PredictionFields,
};
type Pane = "text" | keyof typeof panes;

export function ChapterScreen(props: ChapterProps): ReactElement {
  const say = useMessages(chapterMessages);
  const { offering, chapterId, open } = props;
  const path = `/admin/content/${offering.id}/chapters/${encodeURIComponent(chapterId)}`;
  const query = useQuery<Version<ChapterForm>>(path);
  const item = offering.outline.find(({ id }) => id === chapterId);
  const choices = offering.outline.filter((one) => !one.removed || one === item);
  return (
    <>
      <Toolbar>
        <TextButton onClick={() => open(undefined)}>
          <Icon name="left" /> {say.outline}
        </TextButton>
        <Select
          className={styles.switcher}
          size="small"
          aria-label={say.switch}
          showSearch={{ optionFilterProp: "label" }}
          options={choices.map(({ id, title }, index) => ({ value: id, label: `${index + 1}. ${title}` }))}
          value={item?.id}
          onChange={open}
        />
        {item && !item.removed && !item.unwritten && (
          <a className={styles.view} href={item.url} target="_blank" rel="noreferrer">
            {say.view} <Icon name="external" />
          </a>
        )}
      </Toolbar>
      {item?.removed && (
        <Toolbar>
          <Notice tone="warning">{say.removed}</Notice>
        </Toolbar>
      )}
      {item?.unwritten && (
        <Toolbar>
          <Notice>{say.unwritten}</Notice>
        </Toolbar>
      )}
      <Loaded query={query} height={480}>
        {(loaded) => <ChapterEditor {...props} path={path} loaded={loaded} />}
      </Loaded>
    </>
  );
}

function ChapterEditor({
  offering,
  chapterId,
  reload,
  path,
  loaded,
}: ChapterProps & { path: string; loaded: Version<ChapterForm> }): ReactElement {
  const say = useMessages(chapterMessages);
  const [pane, setPane] = useState<Pane>("text");
  const editing = useEditing({
    id: chapterId,
    savePath: path,
    loaded,
    labels: say,
    readLatest: async () => (await api.get<Version<ChapterForm>>(path, {}, { quiet: true })).data,
    onSaved: reload,
  });
  const { form, change } = editing;
  const { preview, failed } = usePreview(path, form);
  const errorOf: ChapterFields["errorOf"] = (name) =>
    preview?.faults.find(({ field }) => field === name)?.message ?? editing.errorOf(name);
  const index = offering.outline.findIndex(({ id }) => id === chapterId);
  const item = offering.outline[index];
  const shown: Pane[] = [
    "text",
    "options",
    "video",
    ...(offering.kind === "camp" ? (["homework", "prediction"] as const) : []),
  ];
  const Fields = pane !== "text" && panes[pane];

  return (
    <Form layout="vertical" component="div">
      <div className={styles.names}>
        <TextField
          label={say.title}
          error={errorOf("title")}
          placeholder={item?.title}
          maxLength={packLimits.titleLength}
          value={form.title ?? ""}
          onChange={(title) => change({ title: title || null })}
        />
        <TextField
          label={say.section}
          error={errorOf("section")}
          placeholder={loaded.form.section === null && item?.section ? item.section : say.sectionHint}
          maxLength={packLimits.sectionLength}
          value={form.section ?? ""}
          onChange={(section) => change({ section: section || null })}
        />
      </div>
      <Segmented<Pane>
        aria-label={say.pane}
        className={styles.paneChoice}
        options={shown.map((value) => ({ value, label: say.panes[value] }))}
        value={pane}
        onChange={setPane}
      />
      {/* Hidden rather than dropped, so that undo and an upload under way outlive a look at the options. */}
      <div hidden={pane !== "text"}>
        <TextPane
          text={form.body}
          onChange={(body) => change({ body })}
          folder={`${offering.slug}/`}
          preview={preview}
        >
          {failed && <Notice tone="warning">{say.previewFailed}</Notice>}
          <LessonActivities
            html={preview?.html ?? ""}
            slug={offering.slug}
            chapterId={chapterId}
            chapterNumber={index + 1}
          >
            <Prose html={preview?.html ?? ""} />
          </LessonActivities>
        </TextPane>
      </div>
      {Fields && (
        <div className={`${shared.fields} ${shared.narrow}`}>
          <Fields form={form} change={change} errorOf={errorOf} />
        </div>
      )}
      <SaveBar editing={editing} describe={describeChapter(say)} />
    </Form>
  );
}
