import { useEffect, useRef, useState, type ComponentType, type ReactElement, type ReactNode } from "react";
import { useMessages } from "~/platform/i18n/language";
import { defineMessages, plural } from "~/platform/i18n/messages";
import { Outline } from "~/ui/icon";
import { countExercises } from "../exercise";
import "./activity.css";
import type { CardsProps, LessonPlace } from "./cards";

// Apart from the feature's other messages, which load with the cards.
const messages = defineMessages({
  zh: { count: (count: number) => `${count} 道代码练习` },
  en: { count: (count) => plural(count, "coding exercise") },
});

export function ExerciseCount({ html }: { html: string | null }): ReactElement | null {
  const say = useMessages(messages);
  const count = countExercises(html ?? "");
  if (count === 0) return null;
  return (
    <span className="exercise-count">
      <Outline path="M8 8l-4 4 4 4M16 8l4 4-4 4M13.5 6l-3 12" size={16} />
      {say.count(count)}
    </span>
  );
}

/** Brings to life the cards in a lesson, which `children` show as `html`. A lesson without any loads nothing. */
export function LessonActivities({
  html,
  children,
  ...place
}: LessonPlace & { html: string; children: ReactNode }): ReactElement {
  const lesson = useRef<HTMLDivElement>(null);
  const [found, setFound] = useState<{
    html: string;
    cards: HTMLElement[];
    Cards: ComponentType<CardsProps>;
  }>();

  useEffect(() => {
    const cards = [...lesson.current!.querySelectorAll<HTMLElement>(".activity")];
    if (cards.length === 0) return undefined;
    let current = true;
    // If the script does not arrive, the lesson stays readable, with its stand-ins.
    import("./cards").then(({ Cards }) => current && setFound({ html, cards, Cards }), console.error);
    return () => void (current = false);
  }, [html]);

  return (
    <div ref={lesson}>
      {children}
      {found?.html === html && <found.Cards cards={found.cards} {...place} />}
    </div>
  );
}
