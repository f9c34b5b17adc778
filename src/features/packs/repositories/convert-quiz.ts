import { z } from "zod";
import type { LessonWords } from "./messages";
import { parseData } from "./parse-data";

const choices = z
  .array(z.object({ text: z.string(), explain: z.string().optional(), correct: z.boolean().optional() }))
  .max(26);

/** Hugging Face's `<Question choices={…}>` as a list with a folded answer. The choices are parsed as data. */
export function convertQuiz(expression: string, words: LessonWords): string | undefined {
  const list = choices.safeParse(parseData(expression)).data?.map((choice, index) => ({
    ...choice,
    letter: String.fromCharCode(65 + index),
  }));
  const key = list?.filter(({ correct }) => correct).map(({ letter }) => letter);
  if (!list || !key?.length) return undefined;
  const item = (letter: string, text: string): string => `- **${letter}.** ${text.replace(/\s+/g, " ")}`;
  return [
    "",
    ...list.map(({ letter, text }) => item(letter, text)),
    `\n<details><summary>${words.showAnswer}</summary>\n\n${words.answer(key.join(""))}\n`,
    ...list.flatMap(({ letter, explain }) => (explain ? [item(letter, explain)] : [])),
    "\n</details>\n",
  ].join("\n");
}
