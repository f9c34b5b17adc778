import type { ExerciseTest } from "../exercise";
import { exerciseLimits } from "../limits";
import { malformed } from "./faults";
import { isExpression, isLiteral } from "./python-syntax";

const hintStart = /^#\s*(?:提示|hint)\s*[:：]\s*/i;

/** Reads a `tests` block whose first line is `firstLine` of its file. */
export function readTests(source: string, firstLine: number): ExerciseTest[] {
  const { tests: maxTests, testLineLength } = exerciseLimits;
  const tests: ExerciseTest[] = [];
  let group: string[] = [];
  for (const [index, written] of [...source.split("\n"), ""].entries()) {
    const [text, line] = [written.trim(), firstLine + index];
    if (text.length > testLineLength) throw malformed(line, "test_line_too_long", testLineLength);
    if (text !== "") group.push(text);
    else if (group.length > 0) {
      if (tests.length === maxTests) throw malformed(line - group.length, "tests_too_many", maxTests);
      tests.push(readTest(group, line - group.length));
      group = [];
    }
  }
  return tests;
}

function readTest([title = "", prompt = "", expected = "", ...rest]: string[], line: number): ExerciseTest {
  const name = title.slice(1).trim();
  if (!title.startsWith("#") || name === "") throw malformed(line, "test_name_missing");
  const call = prompt.slice(">>>".length).trim();
  if (!prompt.startsWith(">>>") || !isExpression(call)) {
    throw hintStart.test(title)
      ? malformed(line, "test_name_missing")
      : malformed(line + 1, "test_call_invalid");
  }
  if (!isLiteral(expected)) throw malformed(line + 2, "test_expected_invalid");
  const extra = rest.findIndex((text, index) => index > 0 || !hintStart.test(text));
  if (extra >= 0) throw malformed(line + 3 + extra, "test_line_extra");
  const hint = rest[0]?.replace(hintStart, "");
  return { name, call, expected, ...(hint && { hint }) };
}
