import { defineMessages } from "~/platform/i18n/messages";
import { describeProblems } from "../reading/faults";

const messages = defineMessages({
  zh: {
    object_unsupported: () => "这道题含有图片、公式、文本框或音视频，而题目只能是文字。",
    object_left_out: () => "这里的图片、公式或其他对象没有导入。",
    media_left_out: (name: string) => `“${name}”没有导入，只保留了它的文字说明。请核对这道题是否仍能作答。`,
    open_question: () => "这道题没有选项，也没有空（____），答案是一段文字，无法自动评分。",
    scoring_unsupported: () => "这道题的计分方式（几个答案任选其一、通配符、单位或没有满分答案）不受支持。",
    partial_credit_dropped: (answer: string) => `“${answer}”原本得部分分，这里不得分。`,
    case_ignored: () => "这道题原本区分大小写，这里不区分。",
    feedback_left_out: () => "针对单个答案的反馈没有导入，只导入总体解析。其他题目同样如此。",
    text_skipped: (text: string) => `这段文字不属于任何一道题，没有导入：“${text}”。`,
    text_joined: (text: string) => `“${text}”被当作上一个选项的续行。请核对。`,
    question_joined: (text: string) =>
      `“${text}”像是另一道题，却没有可识别的题号。请写成“3、…”；如果它属于上一题，请接在上一行末尾。`,
    explanation_joined: (text: string) =>
      `“${text}”被当作上一题解析的续行。如果它是一道题，题号请写成“3、”。`,
    markup_left_out: (text: string) => `这一段的隐藏文字、带删除线的文字、脚注或批注没有导入：“${text}”。`,
    options_unclear: () =>
      "无法分清这道题的选项。请从 A 开始按顺序每行写一个；如果这里是两道题，请补上题号。",
    field_repeated: (label: string) => `这道题有两个“${label}”。请删除一个；如果这里是两道题，请补上题号。`,
    answers_conflict: (first: string, second: string) =>
      `这道题标了两个不同的答案：“${first}”和“${second}”。请只保留一个。`,
    answer_unclear: (text: string) => `无法确定“${text}”是不是答案。请在题目下写一行“答案：…”。`,
    fence_unclosed: () => "从这一行开始的代码块没有结束。请补上 ```。",
    key_unreadable: (text: string) => `无法把“${text}”对应到题号。请写成“1. C”或“1-5 ABCDA”，每题一个答案。`,
    key_without_question: (number: number) => `这里有第 ${number} 题的答案，却找不到这道题。请核对题号。`,
    key_ambiguous: (number: number) =>
      `有几道题的题号都是 ${number}。请在答案中写上与试卷相同的大题标题，或连续编号。`,
    gift_invalid: () =>
      "这不是有效的 GIFT 题目。每题只有一对 { }，题与题之间空一行；文字中的 { } = ~ # 前面加 \\。",
    xml_invalid: (detail: string) => `文件中的 XML 不完整或有错（${detail}）。请重新导出或保存。`,
    xml_entities: () => "不读取自定义了实体（<!ENTITY）的 XML。请删除 DOCTYPE，直接写出文字。",
    xml_not_quiz: () => "这不是 Moodle XML 题库：最外层应是 <quiz>。",
    markup_too_complex: () => "文件的结构嵌套过深，或一个表格、一道题过大。请简化或拆分。",
    document_damaged: () =>
      "文件已损坏、设有密码，或内容与扩展名不符。请用 Office 或 WPS 另存为不带密码的 xlsx 或 docx。",
    document_too_large: (size: string, characters: number) =>
      `文件解压后超过了 ${size}，或文字超过了 ${characters} 个字符。请删减内容。`,
    too_many_remarks: (limit: number) => `到这一行已有超过 ${limit} 处问题。请确认这是题目文件。`,
    too_many_columns: (limit: number) => `这一行超过了 ${limit} 列。请删除右侧多余的内容。`,
    sheet_skipped: () => "这个工作表没有“题干”“答案”表头，没有导入。",
    sheet_hidden: () => "这个工作表是隐藏的，没有导入。",
    cell_unreadable: (cell: string) =>
      `单元格 ${cell} 是错误值、未计算的公式或无法显示的格式。请直接输入文字，或重新计算后保存。`,
  },
  en: {
    object_unsupported: () =>
      "The question holds a picture, equation, text box or recording, and questions can only be text.",
    object_left_out: () => "A picture, equation or other object here was left out.",
    media_left_out: (name) =>
      `"${name}" was left out, and only its description kept. Check that the question can still be answered.`,
    open_question: () =>
      "The question has no options and no blank (____), and an answer in free text cannot be scored.",
    scoring_unsupported: () =>
      "The question's scoring (alternative right answers, a wildcard, a unit, or no answer with full marks) is not supported.",
    partial_credit_dropped: (answer) => `"${answer}" earned part of the points, and earns none here.`,
    case_ignored: () => "This question told capital letters from small ones, and does not here.",
    feedback_left_out: () =>
      "Feedback on single answers was left out, here and in later questions. General feedback is kept.",
    text_skipped: (text) => `This text belongs to no question and was left out: "${text}".`,
    text_joined: (text) => `"${text}" was read as the rest of the option above it. Check that it is.`,
    question_joined: (text) =>
      `"${text}" looks like another question, but has no clear number. Start it like "3. ", or join it to the line above if it belongs there.`,
    explanation_joined: (text) =>
      `"${text}" was read as the rest of the explanation above it. If it is a question, start it like "3. ".`,
    markup_left_out: (text) =>
      `Hidden or struck-out text, a footnote or a comment was left out of this paragraph: "${text}".`,
    options_unclear: () =>
      "The options cannot be told apart. Write one to a line, in order from A. If these are two questions, number both.",
    field_repeated: (label) =>
      `The question has "${label}" twice. Remove one, or if these are two questions, number both.`,
    answers_conflict: (first, second) =>
      `The question is marked with two answers, "${first}" and "${second}". Keep one.`,
    answer_unclear: (text) => `"${text}" may or may not be the answer. Write "Answer: …" below the question.`,
    fence_unclosed: () => "The code block that starts here does not end. Close it with ```.",
    key_unreadable: (text) =>
      `"${text}" cannot be matched to question numbers. Write "1. C" or "1-5 ABCDA", with one answer for each.`,
    key_without_question: (number) =>
      `This answers question ${number}, but there is no such question. Check the number.`,
    key_ambiguous: (number) =>
      `Several questions have the number ${number}. Repeat the paper's headings in the key, or number straight through.`,
    gift_invalid: () =>
      "This is not a valid GIFT question. Each has one pair of { } and an empty line after it; write \\ before { } = ~ # in text.",
    xml_invalid: (detail) => `The file's XML is incomplete or wrong (${detail}). Export or save it again.`,
    xml_entities: () =>
      "XML that defines entities (<!ENTITY) is not read. Remove the DOCTYPE and write the text out.",
    xml_not_quiz: () => "This is not Moodle XML: its outermost element should be <quiz>.",
    markup_too_complex: () =>
      "The file is nested too deeply, or one table or question is too large. Simplify or split it.",
    document_damaged: () =>
      "The file is damaged, has a password, or is not what its extension says. Save it from Office or WPS as xlsx or docx, without a password.",
    document_too_large: (size, characters) =>
      `The file unpacks to more than ${size}, or holds more than ${characters} characters. Remove some content.`,
    too_many_remarks: (limit) =>
      `There are more than ${limit} problems by this line. Check that this is a question file.`,
    too_many_columns: (limit) => `This row has more than ${limit} columns. Remove what lies to the right.`,
    sheet_skipped: () => 'This sheet has no header with "Question" and "Answer", and was left out.',
    sheet_hidden: () => "This sheet is hidden, and was left out.",
    cell_unreadable: (cell) =>
      `Cell ${cell} holds an error, a formula never calculated, or a format that cannot be shown. Type its text, or recalculate and save.`,
  },
});

export const formatProblem = describeProblems(messages);
