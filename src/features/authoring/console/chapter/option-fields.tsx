import { Input, Select } from "antd";
import type { ReactElement } from "react";
import { packLimits, type ChapterForm } from "~/features/packs/client";
import { useMessages } from "~/platform/i18n/language";
import styles from "../authoring.module.css";
import { Field, FlagField, MomentField, NumberField, TextField } from "../editing/fields";
import type { Editing } from "../editing/use-editing";
import { ChooseButton, FilesField } from "./files-field";
import { chapterMessages } from "./messages";

export type ChapterFields = Pick<Editing<ChapterForm>, "form" | "change" | "errorOf">;

export function OptionFields({ form, change, errorOf }: ChapterFields): ReactElement {
  const say = useMessages(chapterMessages);
  return (
    <>
      <TextField
        label={say.id}
        hint={say.idHint}
        error={errorOf("id")}
        maxLength={packLimits.keyLength}
        value={form.id}
        onChange={(id) => change({ id })}
      />
      <NumberField
        label={say.minutes}
        error={errorOf("minutes")}
        placeholder={say.minutesAuto}
        min={1}
        max={10_000}
        value={form.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <MomentField
        label={say.opens}
        hint={say.opensHint}
        error={errorOf("opens")}
        value={form.opens}
        onChange={(opens) => change({ opens })}
      />
      <FlagField label={say.preview} value={form.preview} onChange={(preview) => change({ preview })} />
    </>
  );
}

export function VideoFields({ form, change, errorOf }: ChapterFields): ReactElement {
  const say = useMessages(chapterMessages);
  const isStream =
    /\.m3u8(?:$|[?#])/i.test(form.video ?? "") || form.videoLength !== null || form.videoHosts.length > 0;
  return (
    <>
      <Field wide label={say.video} hint={say.videoHint} error={errorOf("video")}>
        {(control) => (
          <div className={styles.row}>
            <Input
              {...control}
              allowClear
              maxLength={2000}
              value={form.video ?? ""}
              onChange={({ target }) => change({ video: target.value || null })}
            />
            <ChooseButton accept={[".mp4", ".m4v", ".webm"]} onPick={(video) => change({ video })} />
          </div>
        )}
      </Field>
      <FilesField
        label={say.subtitles}
        hint={say.subtitlesHint}
        error={errorOf("subtitles")}
        accept={["subtitles"]}
        paths={form.subtitles}
        onChange={(subtitles) => change({ subtitles })}
      />
      {isStream && (
        <>
          <NumberField
            label={say.videoLength}
            error={errorOf("videoLength")}
            min={1}
            value={form.videoLength}
            onChange={(videoLength) => change({ videoLength })}
          />
          <Field wide label={say.videoHosts} hint={say.videoHostsHint} error={errorOf("videoHosts")}>
            {(control) => (
              <Select
                {...control}
                mode="tags"
                open={false}
                suffixIcon={null}
                value={form.videoHosts}
                onChange={(videoHosts) => change({ videoHosts })}
              />
            )}
          </Field>
        </>
      )}
    </>
  );
}
