import type { Code, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import type { Exercise } from "../exercise";
import { exerciseLimits } from "../limits";
import { malformed } from "./faults";
import { lineOf, type Block } from "./find-blocks";
import { readTests } from "./read-tests";

export interface WrittenExercise {
  exercise: Exercise;
  solution: string;
  prompt: RootContent[];
}

const partNames = ["starter", "solution", "tests"];

function namePart({ lang, meta }: Code): string | undefined {
  return partNames.find((name) => lang === "python" && name === meta?.trim());
}

export function readExercise({ heading, line }: Block, nodes: RootContent[]): WrittenExercise {
  const { idLength, titleLength, codeLength } = exerciseLimits;
  const [, id = "", title = ""] = /^\{#([\w-]+)\}\s*(.*)$/.exec(heading) ?? [];
  if (title === "" || title.length > titleLength || id.length > idLength) {
    throw malformed(line, "exercise_opening", idLength, titleLength);
  }

  const parts = new Map<string, Code>();
  const prompt: RootContent[] = [];
  for (const node of nodes) {
    if (node.type !== "code" || !node.meta) {
      prompt.push(node);
      continue;
    }
    const name = namePart(node);
    if (!name) throw malformed(lineOf(node), "exercise_part_unknown");
    if (parts.has(name)) throw malformed(lineOf(node), "exercise_part_repeated", name);
    if (name !== "tests" && node.value.length > codeLength) {
      throw malformed(lineOf(node), "exercise_code_too_long", codeLength);
    }
    parts.set(name, node);
  }
  const [starter, solution, tests] = partNames.map((name) => {
    const part = parts.get(name);
    if (!part?.value.trim()) throw malformed(part ? lineOf(part) : line, "exercise_part_missing", name);
    return part;
  }) as [Code, Code, Code];
  if (prompt.length === 0) throw malformed(line, "exercise_prompt_missing");

  return {
    exercise: { id, title, starter: starter.value, tests: readTests(tests.value, lineOf(tests) + 1) },
    solution: solution.value,
    prompt,
  };
}

/** A part that no exercise took means a mistyped opening line, and would publish the solution. */
export function refuseStrayParts(tree: Root): void {
  visit(tree, "code", (node) => {
    const name = namePart(node);
    if (name) throw malformed(lineOf(node), "exercise_part_stray", name);
  });
}
