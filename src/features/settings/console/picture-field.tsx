import { Button, Upload } from "antd";
import { useState, type ReactElement } from "react";
import { pathOfLink, uploadFile } from "~/features/files/client";
import { useMessages } from "~/platform/i18n/language";
import { Field, ResetButton } from "./fields";
import { consoleMessages } from "./messages";
import styles from "./settings.module.css";
import { shrinkPicture, type PictureShape } from "./shrink-picture";

interface PictureFieldProps extends PictureShape {
  label: string;
  hint: string;
  value: string | null;
  onChange: (link: string | null) => void;
}

export function PictureField({ label, hint, value, onChange, ...shape }: PictureFieldProps): ReactElement {
  const say = useMessages(consoleMessages);
  const [upload, setUpload] = useState<"busy" | Error>();

  async function take(file: File): Promise<void> {
    setUpload("busy");
    const shrunk = await shrinkPicture(file, shape).catch(() => Promise.reject(new Error(say.notAPicture)));
    onChange((await uploadFile(shrunk, { purpose: "cover" })).link);
    setUpload(undefined);
  }

  return (
    <Field label={label} hint={hint} fault={upload instanceof Error ? upload.message : undefined}>
      {(control) => (
        <>
          {value && <img className={styles.picture} src={pathOfLink(value)} alt="" />}
          <Upload
            {...control}
            accept=".png,.jpg,.jpeg,.webp,.svg"
            showUploadList={false}
            beforeUpload={(file) => {
              take(file).catch(setUpload);
              return false;
            }}
          >
            <Button loading={upload === "busy"}>{value ? say.changePicture : say.choosePicture}</Button>
          </Upload>
          {value && <ResetButton name={label} onClick={() => onChange(null)} />}
        </>
      )}
    </Field>
  );
}
