import { Button } from "antd";
import { useState, type ComponentProps, type ReactElement } from "react";
import { MediaPicker } from "~/features/media/client";
import { useMessages } from "~/platform/i18n/language";
import { Icon } from "~/ui/icon";
import styles from "../authoring.module.css";
import { Field } from "../editing/fields";
import { chapterMessages } from "./messages";

type Accept = ComponentProps<typeof MediaPicker>["accept"];

/** Gives the chosen file's path in the pack. */
export function ChooseButton({
  id,
  accept,
  onPick,
}: {
  id?: string;
  accept: Accept;
  onPick: (path: string) => void;
}): ReactElement {
  const say = useMessages(chapterMessages);
  const [picking, setPicking] = useState(false);
  return (
    <>
      <Button id={id} onClick={() => setPicking(true)}>
        {say.choose}
      </Button>
      {picking && (
        <MediaPicker
          accept={accept}
          onClose={() => setPicking(false)}
          onPick={({ key }) => {
            setPicking(false);
            onPick(`/${key}`);
          }}
        />
      )}
    </>
  );
}

interface FilesFieldProps {
  label: string;
  hint?: string;
  error?: string;
  accept?: Accept;
  paths: string[];
  onChange: (paths: string[]) => void;
}

export function FilesField({ accept, paths, onChange, ...labelling }: FilesFieldProps): ReactElement {
  const say = useMessages(chapterMessages);
  return (
    <Field wide {...labelling}>
      {(control) => (
        <>
          {paths.map((path) => {
            const name = path.split("/").pop()!;
            return (
              <div key={path} className={styles.row}>
                {name}
                <Button
                  type="text"
                  size="small"
                  aria-label={say.drop(name)}
                  icon={<Icon name="close" />}
                  onClick={() => onChange(paths.filter((other) => other !== path))}
                />
              </div>
            );
          })}
          <ChooseButton
            {...control}
            accept={accept}
            onPick={(path) => onChange([...new Set([...paths, path])])}
          />
        </>
      )}
    </Field>
  );
}
