import { Input } from "antd";
import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Block } from "~/ui/console/parts";
import { settingLimits } from "../limits";
import { Field } from "./fields";
import { consoleMessages } from "./messages";
import { PageTexts } from "./page-texts";
import { PictureField } from "./picture-field";
import type { TabProps } from "./settings-form";

export function EvangelistTab(props: TabProps): ReactElement {
  const say = useMessages(consoleMessages);
  const {
    values: { assistant },
    set,
  } = props;
  return (
    <>
      <Block title={say.assistant}>
        <div>
          <Field label={say.contact} hint={say.contactHint}>
            {(control) => (
              <Input.TextArea
                {...control}
                autoSize
                maxLength={settingLimits.contact}
                value={assistant.contact}
                onChange={({ target }) => set({ assistant: { ...assistant, contact: target.value } })}
              />
            )}
          </Field>
          <PictureField
            label={say.qrImage}
            hint={say.qrImageHint}
            side={800}
            format="png"
            value={assistant.qrImage}
            onChange={(qrImage) => set((latest) => ({ assistant: { ...latest.assistant, qrImage } }))}
          />
        </div>
      </Block>
      <PageTexts {...props} setting="evangelistTexts" />
    </>
  );
}
