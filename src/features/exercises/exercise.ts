export interface ExerciseTest {
  name: string;
  /** One Python expression. */
  call: string;
  /** One Python literal. */
  expected: string;
  hint?: string;
}

/** All that a browser is told of an exercise. The solution is deliberately not part of it. */
export interface Exercise {
  id: string;
  title: string;
  starter: string;
  tests: ExerciseTest[];
}

/** How each exercise's card starts in a rendered lesson. Text cannot imitate it, because its `<` is escaped. */
const cardStart = '<div class="activity exercise" id="exercise-';

export function countExercises(html: string): number {
  return html.split(cardStart).length - 1;
}

export function hasExercise(html: string, id: string): boolean {
  return html.includes(`${cardStart}${id}"`);
}
