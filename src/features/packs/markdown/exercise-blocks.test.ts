import fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown } from "./render-markdown";

const references = { resolveImage: async () => "/files/image", resolveLink: async () => "/", notify() {} };

async function render(markdown: string): Promise<string> {
  const result = await renderMarkdown(markdown, references, "Title");
  return "reason" in result ? `${result.line} ${result.reason}` : result.html;
}

const exercise = `:::exercise{#double} Double it
Write \`double\`: $$2x$$ ![figure](a.png)

\`\`\`python starter
def double(x): ...
\`\`\`

\`\`\`python solution
def double(secret): return 2 * secret
\`\`\`

\`\`\`python tests
# two
>>> double(1)
2
# hint: use \`*\`
\`\`\`
:::
`;
const practice = ":::practice\nWhich?\n\n- [ ] one\n- [x] **two**\n\n> Because.\n:::\n";

test("an exercise keeps its prompt's Markdown and its tests, and loses its solution", async () => {
  const html = await render(`Before\n${exercise}After`);
  expect(html).toMatch(
    /^<p>Before<\/p>\n<div class="activity exercise" id="exercise-double"[^]*<p>After<\/p>$/,
  );
  expect(html).toContain("katex-display");
  expect(html).toContain('src="/files/image"');
  expect(html).not.toContain("secret");
  expect(await render(`Before\n${exercise}After`.replaceAll("\n", "\r\n"))).toBe(html);
});

test("a practice question keeps its key and hides its explanation", async () => {
  expect(await render(practice)).toMatch(
    /"wrong">\s*<p>one<[^]*"right">\s*<p><strong>two<[^]*data-explanation="" hidden>\s*<p>Because.<\/p>/,
  );
});

test.each([
  ["a:b, 12:30 and :smile:", "<p>a:b, 12:30 and :smile:</p>"],
  [":::tip\nText\n:::", "<p>:::tip\nText\n:::</p>"],
  [":::exercises", "<p>:::exercises</p>"],
  ['<div class="activity exercise" data-exercise="{}">x</div>', "<div>x</div>"],
])("%j stays what it is", async (markdown, html) => {
  expect(await render(markdown)).toBe(html);
});

test("a block in a code fence is only code, and a tip in a block does not close it", async () => {
  expect(await render(`~~~\n${exercise}~~~`)).toMatch(/^<div class="code-block">/);
  expect(await render(practice.replace("Which?", ":::tip\nWhich?\n:::"))).toContain("data-option");
});

test.each([
  ["{#double}", "", "1 exercise_opening"],
  [" Double it", "", "1 exercise_opening"],
  [":::exercise", ":::exercize", "4 exercise_part_stray"],
  [":::exercise", "> :::exercise", "1 block_misplaced"],
  [":::exercise", "<div>\n:::exercise", "2 block_misplaced"],
  ["\n:::\n", "\n", "1 block_unclosed"],
  ["\n:::\n", `\n${practice}`, "1 block_unclosed"],
  ["\n:::\n", `\n:::\n${exercise}`, "19 exercise_id_repeated"],
  [/Write.*/, "", "1 exercise_prompt_missing"],
  ["python solution", "python", "1 exercise_part_missing"],
  ["python solution", "python soluton", "8 exercise_part_unknown"],
  ["python solution", "python starter", "8 exercise_part_repeated"],
  ["...", "#".repeat(20_000), "4 exercise_code_too_long"],
  ["# two\n", "", "13 test_name_missing"],
  ["# hint", "\n# hint", "17 test_name_missing"],
  [">>> double(1)", ">>> x = double(1)", "14 test_call_invalid"],
  [">>> double(1)", ">>> double(1); 2", "14 test_call_invalid"],
  [">>> double(1)", ">>> double(1", "14 test_call_invalid"],
  ["\n2\n", "\n", "15 test_expected_invalid"],
  ["\n2\n", "\ntrue\n", "15 test_expected_invalid"],
  ["\n2\n", "\n[1 + 1]\n", "15 test_expected_invalid"],
  ["\n2\n", "\n[2,\n3]\n", "15 test_expected_invalid"],
  ["\n2\n", `\n${"2".repeat(2001)}\n`, "15 test_line_too_long"],
  ["# hint: use", "# next", "16 test_line_extra"],
  ["# two", `${"# a\n>>> 1\n1\n\n".repeat(50)}# two`, "213 tests_too_many"],
])("a malformed exercise is refused at its line (%#)", async (from, to, fault) => {
  expect(await render(exercise.replace(from, () => to))).toBe(fault);
});

test.each([
  "-1.5e-3",
  "{'a': (1,), 2: {None, True}}",
  "set()",
  "b'a\\n' b'c'",
  "()",
  "{}",
  "1, 2",
  "1.",
  "(1+2j)",
])("%s is a literal", async (literal) => {
  expect(await render(exercise.replace("\n2\n", `\n${literal}\n`))).toContain("data-exercise");
});

test.each([
  "f(lambda: 1, lambda x, y=2: x, *a, k=1, **b)",
  "[round(x, 2) for x, _ in f()[::-1] if x not in y]",
  "sum(x for x in y) if a is not None else -1e-3",
  "(a := f(), a.b(), f'{a!r:>3}')[1]",
  "切分('你好')",
  "0 < f(1_000) <= .5",
])("%s is an expression", async (call) => {
  expect(await render(exercise.replace("double(1)", call))).toContain("data-exercise");
});

test.each([
  [":::practice", ":::practice Which?", "1 practice_opening"],
  ["Which?", "", "1 practice_question_missing"],
  ["[x]", "[ ]", "4 practice_answer_missing"],
  ["[x]", "[v]", "5 practice_options_invalid"],
  ["- [ ] one\n", "", "4 practice_options_invalid"],
  ["- [ ] one", "* [x] none\n- [ ] one", "5 practice_options_invalid"],
  ["> Because.", "Because.", "8 practice_explanation_missing"],
  [":::practice", `${practice.repeat(100)}:::practice`, "801 blocks_too_many"],
])("a malformed practice question is refused at its line (%#)", async (from, to, fault) => {
  expect(await render(practice.replace(from, to))).toBe(fault);
});

test("losing any lines but the solution's own label never throws, nor shows the solution", async () => {
  const lines = (exercise + practice).replace(/```python solution\n.*\n```/, (part) =>
    part.replaceAll("\n", "\0"),
  );
  const kept = fc.subarray(lines.split("\n"), { minLength: 22 });
  await fc.assert(
    fc.asyncProperty(kept, async (some) => {
      const markdown = some.join("\n").replaceAll("\0", "\n");
      // Without the opening line, an unclosed fence makes the rest plain code, like any other.
      if (markdown.startsWith(":::exercise")) expect(await render(markdown)).not.toContain("secret");
      else await render(markdown);
    }),
    { seed: 1, numRuns: 80 },
  );
});
