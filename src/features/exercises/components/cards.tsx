import { useLayoutEffect, type ReactElement } from "react";
import { ExerciseCard } from "./exercise-card";
import { PracticeCard } from "./practice-card";

export interface LessonPlace {
  slug: string;
  chapterId: string;
  chapterNumber: number;
}

export type CardsProps = LessonPlace & { cards: HTMLElement[] };

/** Each card's controls are rendered into the element that the server made for it. */
export function Cards({ cards, chapterNumber, ...place }: CardsProps): ReactElement {
  useLayoutEffect(() => cards.forEach((card) => card.classList.add("live")), [cards]);
  const exercises = cards.filter((card) => card.dataset.exercise);
  const practices = cards.filter((card) => !card.dataset.exercise);
  return (
    <>
      {exercises.map((card, index) => (
        <ExerciseCard key={card.id} card={card} number={`${chapterNumber}.${index + 1}`} {...place} />
      ))}
      {practices.map((card, index) => (
        <PracticeCard key={index} card={card} />
      ))}
    </>
  );
}
