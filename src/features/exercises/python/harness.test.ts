import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import type { ExerciseTest } from "../exercise";
import { parseLesson } from "../markdown/parse-lesson";
import harness from "./harness.py?raw";
import { advance, newRun, type Run } from "./run";

const pyodide = await loadPyodide();
const runHarness = pyodide.runPython(harness);

function run(code: string, tests: Pick<ExerciseTest, "call" | "expected">[] = []): Run {
  let state = newRun;
  runHarness(JSON.stringify({ code, tests }), (event: string) => (state = advance(state, JSON.parse(event))));
  return state;
}

describe.each(["content", "tests/fixtures/exercises"])("the exercises under %s", (folder) => {
  const parser = unified().use(remarkParse).use(remarkGfm);
  const lessons = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => {
      const markdown = readFileSync(join(folder, path), "utf8");
      return { path, markdown, lesson: parseLesson(markdown, (source) => parser.parse(source)) };
    });

  test("are well formed, and none is passed over", () => {
    expect(lessons).not.toEqual([]);
    for (const { path, markdown, lesson } of lessons) {
      if ("reason" in lesson) throw new Error(`${path}:${lesson.line} ${lesson.message.en}`);
      expect(lesson.exercises, path).toHaveLength(markdown.match(/^:::exercise/gm)?.length ?? 0);
    }
  });

  for (const { path, lesson } of lessons) {
    for (const { exercise, solution } of "reason" in lesson ? [] : lesson.exercises) {
      test(`${path} #${exercise.id}: the solution passes and the starting code fails`, () => {
        const solved = run(solution, exercise.tests);
        expect(solved.error).toBeUndefined();
        expect(solved.results).toMatchObject(exercise.tests.map(() => ({ passed: true })));
        const started = run(exercise.starter, exercise.tests);
        expect(started.results.filter(({ passed }) => passed).length).toBeLessThan(exercise.tests.length);
      });
    }
  }
});

test.each([
  ["0.1 + 0.2", "0.3", true],
  ["0.300002", "0.3", false],
  ["0.9999999", "1", true],
  ["{'a': [(1 / 3,)]}", "{'a': [(0.3333333,)]}", true],
  ["{0.1 + 0.2, 1}", "{1, 0.3}", true],
  ["{'a': 1}", "{'b': 1}", false],
  ["[1, 2]", "[1, 2, 3]", false],
  ["(1, 2)", "[1, 2]", false],
  ["'1'", "1", false],
  ["None", "0.0", false],
  ["float('nan')", "0.0", false],
  ["10 ** 400", "1.0", false],
  ["10 ** 20 + 1", "100000000000000000000", false],
])("%s against %s passes: %s", (call, expected, passed) => {
  expect(run("", [{ call, expected }]).results).toEqual([{ passed, actual: expect.any(String) }]);
});

test("an error names the learner's line, and nothing of the harness", () => {
  const { results } = run("def f(x):\n    return 1 / x", [
    { call: "f(0)", expected: "1" },
    { call: "f(1)", expected: "1" },
  ]);
  expect(results[0]!.error).toMatch(
    /^ {2}File "main.py", line 2, in f\n {4}return 1 \/ x\n.*\nZeroDivisionError/,
  );
  expect(results[1]!.passed).toBe(true);
  expect(run("x = 1\nif x\n").error).toMatch(/^ {2}File "main.py", line 2\n[^]*SyntaxError: expected ':'$/);
});

test.each([
  ["import sys; sys.exit(2)", "SystemExit"],
  ["input()", "EOFError"],
  ["import numpy", "ModuleNotFoundError"],
  ["def f(): f()\nf()", "RecursionError"],
])("%j is a short error", (code, name) => {
  const { error } = run(code);
  expect(error).toContain(name);
  expect(error!.length).toBeLessThan(1000);
});

test("output and values are cut at their limits", () => {
  expect(run("print('你好', 1)")).toMatchObject({ output: "你好 1\n", outputCut: false });
  const { output, outputCut, results } = run("for n in range(9999): print(n)", [
    { call: "'a' * 9999", expected: "1" },
  ]);
  expect([output.length, outputCut, results[0]!.actual!.length]).toEqual([10_000, true, 2001]);
});

test("a run sees no name from the one before, and may define a dataclass", () => {
  run("left = 1");
  expect(run("left").error).toContain("NameError");
  expect(run("from dataclasses import dataclass\n@dataclass\nclass A:\n    x: 'int'").error).toBeUndefined();
});
