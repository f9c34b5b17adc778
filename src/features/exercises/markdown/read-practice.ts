import type { RootContent } from "mdast";
import { exerciseLimits } from "../limits";
import { malformed } from "./faults";
import { lineOf, type Block } from "./find-blocks";

export interface WrittenPractice {
  question: RootContent[];
  options: { right: boolean; content: RootContent[] }[];
  explanation: RootContent[];
}

export function readPractice({ heading, line, endLine }: Block, nodes: RootContent[]): WrittenPractice {
  if (heading !== "") throw malformed(line, "practice_opening");
  const [question, list, quote] = [nodes.slice(0, -2), nodes.at(-2), nodes.at(-1)];
  if (quote?.type !== "blockquote" || quote.children.length === 0) {
    throw malformed(endLine, "practice_explanation_missing");
  }

  const items = list?.type === "list" ? list.children : [];
  const unmarked = items.find(({ checked }) => typeof checked !== "boolean");
  if (!list || unmarked || items.length < 2 || items.length > exerciseLimits.options) {
    throw malformed(lineOf(unmarked ?? list ?? quote), "practice_options_invalid", exerciseLimits.options);
  }
  // A change of bullet starts a second list, which would leave the first options in the question.
  const split = question.at(-1);
  if (split?.type === "list" && split.children.some(({ checked }) => typeof checked === "boolean")) {
    throw malformed(lineOf(list), "practice_options_invalid", exerciseLimits.options);
  }
  if (!items.some(({ checked }) => checked)) throw malformed(lineOf(list), "practice_answer_missing");
  if (question.length === 0) throw malformed(line, "practice_question_missing");

  const options = items.map(({ checked, children }) => ({ right: checked === true, content: children }));
  return { question, options, explanation: quote.children };
}
