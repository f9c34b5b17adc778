import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Button } from "~/ui/button";
import { classes } from "~/ui/classes";
import { Icon } from "~/ui/icon";
import { Facts, Tag } from "~/ui/text";
import { examMessages } from "../messages";
import { optionLetter, type AnswerValue } from "../paper";
import type { ShownQuestion } from "../schemas";
import { AnswerInput } from "./answer-input";
import { choicesOf } from "./choices";
import { roomMessages } from "./messages";
import styles from "./question.module.css";
import { useExamKeys } from "./use-exam-keys";
import type { Place } from "./use-place";

interface QuestionCardProps {
  question: ShownQuestion;
  value: AnswerValue | undefined;
  answer: (value: AnswerValue) => void;
  place: Place;
  closed: boolean;
  children: ReactNode;
}

export function QuestionCard({
  question,
  value,
  answer,
  place,
  closed,
  children,
}: QuestionCardProps): ReactElement {
  const say = useMessages(roomMessages);
  const { types } = useMessages(examMessages);
  const heading = useRef<HTMLHeadingElement>(null);
  const announcer = useRef<HTMLParagraphElement>(null);
  const choices = choicesOf(question, value, say);
  const flagged = place.flags.includes(question.id);
  const toggleFlag = (): void => place.toggleFlag(question.id);

  // A key changes a control that does not have the focus, which a screen reader would pass over.
  const announce = (text: string): void => announcer.current?.replaceChildren(text);
  useExamKeys({
    choices: closed ? [] : choices,
    choose(choice) {
      answer(choice.result);
      const { textContent } = new DOMParser().parseFromString(choice.html, "text/html").body;
      const verb = choice.chosen && question.type === "multiple" ? say.unchosen : say.chosen;
      announce(`${verb} ${optionLetter(choices.indexOf(choice))}. ${textContent}`);
    },
    toggleFlag() {
      toggleFlag();
      announce(flagged ? say.unflagged : say.flagged);
    },
    step: (by) => place.goTo(place.index + by),
  });
  // A screen reader announces the new question, and Tab leads on to its answers.
  useEffect(() => {
    announcer.current?.replaceChildren();
    heading.current?.focus({ preventScroll: true });
    if ((heading.current?.getBoundingClientRect().top ?? 0) < 80) scrollTo(0, 0);
  }, [question.id]);

  return (
    <section className={styles.card}>
      <div className={styles.head}>
        <h2 ref={heading} tabIndex={-1}>
          {say.question(place.index + 1)}
        </h2>
        <Tag>{types[question.type]}</Tag>
        <small>
          <Facts items={[say.points(question.points), question.type === "multiple" && say.allOrNothing]} />
        </small>
        <Button size="small" className={styles.flag} aria-pressed={flagged} onClick={toggleFlag}>
          <Icon name="flag" />
          {flagged ? say.flagged : say.flag}
        </Button>
      </div>
      <fieldset key={question.id} className={styles.answers} disabled={closed}>
        <legend
          className={classes(styles.stem, styles.text)}
          dangerouslySetInnerHTML={{ __html: question.stem }}
        />
        <AnswerInput question={question} value={value} answer={answer} choices={choices} />
      </fieldset>
      <p ref={announcer} className="visually-hidden" role="status" />
      {children}
    </section>
  );
}
