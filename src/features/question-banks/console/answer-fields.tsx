import { Button, Checkbox, Input, Radio } from "antd";
import type { ReactElement } from "react";
import { optionLetter, questionLimits } from "~/features/exams/client";
import { useMessages } from "~/platform/i18n/language";
import { FieldItem } from "~/ui/console/field-item";
import { NumberInput } from "~/ui/console/number-input";
import { Outline } from "~/ui/icon";
import styles from "./bank.module.css";
import { bankMessages, editorMessages } from "./messages";
import { blanksOf, emptyOption, type QuestionForm } from "./question-form";

interface FieldsProps {
  form: QuestionForm;
  keyOnly: boolean;
  change: (changes: Partial<QuestionForm>) => void;
  faultOf: (field: "options" | "key" | "tolerance") => string | undefined;
}

export const removeIcon = <Outline path="M6 6l12 12M18 6 6 18" size={16} />;

/** Which of several boxes a fault of them all is tied to. */
const findFirstEmpty = (texts: string[]): number =>
  Math.max(
    0,
    texts.findIndex((text) => !text.trim()),
  );

function OptionFields({ form: { type, options }, keyOnly, change, faultOf }: FieldsProps): ReactElement {
  const say = useMessages(editorMessages);
  const Tick = type === "single" ? Radio : Checkbox;
  const edit = (at: number, changes: Partial<typeof emptyOption>, others = {}): void =>
    change({
      options: options.map((option, index) => ({ ...option, ...(index === at ? changes : others) })),
    });
  const [ofTexts, ofKey] = [faultOf("options"), faultOf("key")];
  const firstEmpty = findFirstEmpty(options.map(({ text }) => text));
  return (
    <FieldItem label={say.options} fault={ofTexts ?? ofKey}>
      {({ id, ...faulty }) => (
        <div id={id} role="group" aria-label={say.options}>
          {options.map(({ text, right }, index) => {
            const letter = optionLetter(index);
            return (
              <div key={index} className={styles.option}>
                <Tick
                  {...(!ofTexts && faulty)}
                  name="right-option"
                  aria-label={say.isRight(letter)}
                  checked={right}
                  onChange={() => edit(index, { right: !right }, type === "single" ? { right: false } : {})}
                >
                  {letter}
                </Tick>
                <Input.TextArea
                  {...(ofTexts && index === firstEmpty && faulty)}
                  status={ofTexts && index === firstEmpty ? "error" : ""}
                  autoSize
                  aria-label={say.option(letter)}
                  disabled={keyOnly}
                  value={text}
                  onChange={({ target }) => edit(index, { text: target.value })}
                />
                <Button
                  type="text"
                  aria-label={say.removeOption(letter)}
                  icon={removeIcon}
                  disabled={keyOnly || options.length <= 2}
                  onClick={() => change({ options: options.filter((_, other) => other !== index) })}
                />
              </div>
            );
          })}
          <Button
            size="small"
            disabled={keyOnly || options.length >= questionLimits.options}
            onClick={() => change({ options: [...options, emptyOption] })}
          >
            {say.addOption}
          </Button>
        </div>
      )}
    </FieldItem>
  );
}

/** The options and the key, as the question's type asks for them. */
export function AnswerFields(props: FieldsProps): ReactElement {
  const say = useMessages(editorMessages);
  const words = useMessages(bankMessages);
  const { form, change, faultOf } = props;
  const ofTolerance = faultOf("tolerance");
  const firstEmpty = findFirstEmpty(blanksOf(form));
  switch (form.type) {
    case "boolean":
      return (
        <FieldItem label={words.answer} fault={faultOf("key")}>
          {(control) => (
            <Radio.Group
              {...control}
              aria-label={words.answer}
              value={form.verdict}
              options={[true, false].map((value) => ({ value, label: words.verdict(value) }))}
              onChange={({ target }) => change({ verdict: target.value as boolean })}
            />
          )}
        </FieldItem>
      );
    case "blank":
      return (
        <>
          {blanksOf(form).map((text, index) => (
            <FieldItem
              key={index}
              label={say.blank(index + 1)}
              hint={index === 0 && say.spellings}
              fault={index === firstEmpty ? faultOf("key") : undefined}
            >
              {(control) => (
                <Input.TextArea
                  {...control}
                  autoSize={{ minRows: 2 }}
                  value={text}
                  onChange={({ target }) =>
                    change({ blanks: Object.assign([...form.blanks], { [index]: target.value }) })
                  }
                />
              )}
            </FieldItem>
          ))}
        </>
      );
    case "number":
      return (
        <div className={styles.fields}>
          <FieldItem label={words.answer} fault={ofTolerance ? undefined : faultOf("key")}>
            {(control) => (
              <NumberInput {...control} value={form.value} onChange={(value) => change({ value })} />
            )}
          </FieldItem>
          <FieldItem label={say.tolerance} fault={ofTolerance}>
            {(control) => (
              <NumberInput
                {...control}
                min={0}
                value={form.tolerance}
                onChange={(tolerance) => change({ tolerance })}
              />
            )}
          </FieldItem>
        </div>
      );
    default:
      return <OptionFields {...props} />;
  }
}
