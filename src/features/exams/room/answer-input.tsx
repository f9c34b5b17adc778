import { useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { readTypedNumber } from "~/platform/reading/typed-number";
import { Field } from "~/ui/form";
import { Icon } from "~/ui/icon";
import { optionLetter, type AnswerValue } from "../paper";
import { questionLimits } from "../question";
import type { ShownQuestion } from "../schemas";
import type { Choice } from "./choices";
import { roomMessages } from "./messages";
import styles from "./question.module.css";

interface InputProps {
  question: ShownQuestion;
  value: AnswerValue | undefined;
  answer: (value: AnswerValue) => void;
}

const typing = { type: "text", autoComplete: "off", autoCapitalize: "none", spellCheck: false };

function Blanks({ question, value, answer }: InputProps): ReactElement[] {
  const say = useMessages(roomMessages);
  const texts = Array.from(
    { length: question.blanks },
    (_, index) => (Array.isArray(value) && value[index]) || "",
  );
  return texts.map((text, index) => (
    <Field
      key={index}
      {...typing}
      label={say.blank(index + 1)}
      hint={say.blankHint}
      maxLength={questionLimits.blankLength}
      value={text}
      onChange={({ target }) => {
        // What the server cannot store would stay unsaved for ever.
        const storable = target.value.replace(/[\0\ud800-\udfff]/gu, "");
        answer(texts.map((other, at) => (at === index ? storable : other)));
      }}
    />
  ));
}

function NumberInput({ value = null, answer }: InputProps): ReactElement {
  const say = useMessages(roomMessages);
  const [typed, setTyped] = useState("");
  // What was typed stays as typed ("3." or "1e") for as long as it stands for the answer.
  const text = (readTypedNumber(typed) ?? null) === value ? typed : String(value ?? "");
  const unreadable = value === null && !/^\s*[+\-−－.]?\s*$/.test(text);
  return (
    <Field
      {...typing}
      label={say.number}
      hint={say.numberHint}
      error={unreadable ? say.notANumber : undefined}
      maxLength={40}
      value={text}
      onChange={({ target }) => {
        setTyped(target.value);
        answer(readTypedNumber(target.value) ?? null);
      }}
    />
  );
}

export function AnswerInput({
  choices,
  ...props
}: InputProps & { choices: Choice[] }): ReactElement | ReactElement[] {
  const { question, answer } = props;
  if (question.type === "blank") return <Blanks {...props} />;
  if (question.type === "number") return <NumberInput {...props} />;
  return choices.map(({ html, chosen, result }, index) => (
    <label key={index} className={styles.option} data-chosen={chosen}>
      <input
        type={question.type === "multiple" ? "checkbox" : "radio"}
        name={question.id}
        checked={chosen}
        onChange={() => answer(result)}
      />
      <Icon name="check" size={14} />
      <b>{optionLetter(index)}</b>
      <span className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />
    </label>
  ));
}
