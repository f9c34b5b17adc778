import { defineMessages, localise, type Localised } from "~/platform/i18n/messages";

const messages = defineMessages({
  zh: {
    block_unclosed: () => "这个练习没有结束。请在末尾加上单独一行 :::，并检查其中的代码块是否都已闭合。",
    block_misplaced: () => "练习的 ::: 行要顶格写，不能放在列表或引用里；紧跟 HTML 时请先空一行。",
    blocks_too_many: (limit: number) => `一章最多有 ${limit} 道练习。请拆成几章。`,
    exercise_opening: (id: number, title: number) =>
      `请写成 :::exercise{#id} 标题。id 由字母、数字、- 和 _ 组成，最多 ${id} 个字符；标题最多 ${title} 个字符。`,
    exercise_id_repeated: (id: string) => `本章已有 id 为 ${id} 的练习。请换一个 id。`,
    exercise_prompt_missing: () => "这道练习没有题目说明。请写在标题的下一行。",
    exercise_part_missing: (part: string) => `这道练习缺少 \`\`\`python ${part} 代码块，或者它是空的。`,
    exercise_part_repeated: (part: string) => `一道练习只能有一个 \`\`\`python ${part} 代码块。`,
    exercise_part_stray: (part: string) =>
      `\`\`\`python ${part} 代码块只能直接写在 :::exercise{#id} 和 ::: 之间。`,
    exercise_part_unknown: () =>
      "无法识别这个代码块。请用 python starter、python solution 或 python tests；题目说明中的示例只写语言名。",
    exercise_code_too_long: (limit: number) => `代码最多 ${limit} 个字符。`,
    tests_too_many: (limit: number) => `一道练习最多有 ${limit} 项测试。`,
    test_line_too_long: (limit: number) => `测试的一行最多 ${limit} 个字符。`,
    test_name_missing: () => "每项测试的第一行是它的名称：# 名称。提示要紧跟在期望值的下一行。",
    test_call_invalid: () => "名称的下一行应是 >>> 和一个 Python 表达式。",
    test_expected_invalid: () =>
      ">>> 的下一行应是期望值：写在一行里的 Python 字面量，如 [1, 2]、'a' 或 None。",
    test_line_extra: () => "期望值之后只能有一行“# 提示：…”。两项测试之间请空一行。",
    practice_opening: () => ":::practice 要单独成行，题目从下一行写起。",
    practice_question_missing: () => "这道题没有题干。请写在选项之前。",
    practice_options_invalid: (limit: number) =>
      `解析之前应有 2 到 ${limit} 个选项，每个都写成“- [ ] 文字”或“- [x] 文字”。`,
    practice_answer_missing: () => "没有正确选项。请用 - [x] 标出至少一个。",
    practice_explanation_missing: () => "这道题应以解析结尾：一段以 > 开头的引用。",
  },
  en: {
    block_unclosed: () =>
      "This block never ends. Close it with a line of :::, and check that its code fences are closed.",
    block_misplaced: () =>
      "A block's ::: lines start at the margin, outside lists and quotes, and need an empty line after HTML.",
    blocks_too_many: (limit) => `A chapter has at most ${limit} exercises and practice questions. Split it.`,
    exercise_opening: (id, title) =>
      `Write :::exercise{#id} Title. The id has up to ${id} letters, digits, - and _; the title up to ${title} characters.`,
    exercise_id_repeated: (id) => `This chapter already has an exercise with the id ${id}. Choose another.`,
    exercise_prompt_missing: () => "This exercise has no prompt. Write it below the title.",
    exercise_part_missing: (part) => `This exercise's \`\`\`python ${part} block is missing or empty.`,
    exercise_part_repeated: (part) => `An exercise has only one \`\`\`python ${part} block.`,
    exercise_part_stray: (part) =>
      `A \`\`\`python ${part} block belongs directly between :::exercise{#id} and :::.`,
    exercise_part_unknown: () =>
      "This code block is not python starter, python solution or python tests. An example in the prompt names only its language.",
    exercise_code_too_long: (limit) => `Code has at most ${limit} characters.`,
    tests_too_many: (limit) => `An exercise has at most ${limit} tests.`,
    test_line_too_long: (limit) => `A line of a test has at most ${limit} characters.`,
    test_name_missing: () =>
      "A test starts with its name: # name. A hint goes directly below the expected value.",
    test_call_invalid: () => "The line after a test's name is >>> and one Python expression.",
    test_expected_invalid: () =>
      "The line after >>> is the expected value: a Python literal on one line, such as [1, 2], 'a' or None.",
    test_line_extra: () =>
      'Only one "# hint: ..." line may follow the expected value. Separate tests with an empty line.',
    practice_opening: () => ":::practice stands alone on its line, and the question starts on the next.",
    practice_question_missing: () => "This practice question has no question. Write it above the options.",
    practice_options_invalid: (limit) =>
      `Before the explanation come 2 to ${limit} options, each written "- [ ] text" or "- [x] text".`,
    practice_answer_missing: () => "No option is right. Tick at least one with - [x].",
    practice_explanation_missing: () =>
      "A practice question ends with its explanation: one quote, starting with >.",
  },
});

type Messages = typeof messages.zh;

/** Ends the reading of a chapter at its first malformed block. */
export class MalformedBlock extends Error {
  constructor(readonly fault: { line: number; reason: string; message: Localised }) {
    super(`${fault.line}: ${fault.message.en}`);
  }
}

export function malformed<Reason extends keyof Messages>(
  line: number,
  reason: Reason,
  ...details: Parameters<Messages[Reason]>
): MalformedBlock {
  const message = localise(messages, (say) => (say[reason] as (...all: unknown[]) => string)(...details));
  return new MalformedBlock({ line, reason, message });
}
