import { useId, useMemo, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { exerciseMessages } from "../messages";
import { CardFrame } from "./card-parts";
import styles from "./cards.module.css";

interface Practice {
  question: string;
  options: { right: boolean; html: { __html: string } }[];
  explanation: { __html: string };
}

/** The stand-in holds the options and the explanation, which were sanitised with the lesson. */
function readCard(card: HTMLElement): Practice {
  return {
    question: card.querySelector<HTMLElement>(".activity-text")?.innerText ?? "",
    options: [...card.querySelectorAll<HTMLElement>("[data-option]")].map(({ dataset, innerHTML }) => ({
      right: dataset.option === "right",
      html: { __html: innerHTML },
    })),
    explanation: { __html: card.querySelector("[data-explanation]")?.innerHTML ?? "" },
  };
}

export function PracticeCard({ card }: { card: HTMLElement }): ReactElement {
  const say = useMessages(exerciseMessages);
  const name = useId();
  const { question, options, explanation } = useMemo(() => readCard(card), [card]);
  const multiple = options.filter(({ right }) => right).length > 1;
  const [chosen, setChosen] = useState<number[]>([]);
  const [checked, setChecked] = useState(false);
  const correct = options.every(({ right }, index) => right === chosen.includes(index));

  function choose(index: number, on: boolean): void {
    const others = multiple ? chosen.filter((other) => other !== index) : [];
    setChosen(on ? [...others, index] : others);
    setChecked(false);
  }

  const head = <span className={styles.kind}>{multiple ? say.multiple : say.single}</span>;
  return (
    <CardFrame card={card} badge={say.practice} head={head}>
      <form
        className={styles.practice}
        onSubmit={(event) => {
          event.preventDefault();
          setChecked(true);
        }}
      >
        <fieldset aria-label={question}>
          {options.map(({ right, html }, index) => {
            const marked = checked && (right || chosen.includes(index));
            return (
              <label key={index} className={styles.option} data-right={marked ? right : undefined}>
                <input
                  type={multiple ? "checkbox" : "radio"}
                  name={name}
                  checked={chosen.includes(index)}
                  onChange={({ target }) => choose(index, target.checked)}
                />
                <div className={styles.text} dangerouslySetInnerHTML={html} />
                {marked && <span className={styles.mark}>{right ? say.rightOption : say.wrongOption}</span>}
              </label>
            );
          })}
        </fieldset>
        <Button type="submit" tone="primary" disabled={chosen.length === 0}>
          {say.check}
        </Button>
      </form>
      <div role="status">
        {checked && (
          <div className={styles.explanation} data-right={correct}>
            <span className={styles.outcome}>
              <Icon name={correct ? "done" : "failed"} size={20} />
              {correct ? say.right : say.wrong}
            </span>
            <div className={styles.text} dangerouslySetInnerHTML={explanation} />
          </div>
        )}
      </div>
    </CardFrame>
  );
}
