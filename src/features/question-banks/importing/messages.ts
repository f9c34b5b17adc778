import { defineMessages, plural } from "~/platform/i18n/messages";

export const importMessages = defineMessages({
  zh: {
    title: "导入题目",
    formats: "支持 Excel（xlsx）、CSV、Word（docx）、txt、GIFT、Aiken 和 Moodle XML，最大 20 MB。",
    choose: "选择文件",
    template: (format: string) => `下载 ${format} 模板`,
    mode: "导入方式",
    modes: { add: "加入题库", replace: "替换整个题库" },
    modeHints: {
      add: "题干和选项相同的题会更新答案、分值、知识点和解析，其余题目保留。",
      replace: "文件中没有的题目会从题库中删除。已有的答卷不受影响。",
    },
    skip: "跳过不支持的题目",
    skipSwitch: "“跳过不支持的题目”",
    fitDraw: (count: number) => `同时把抽题规则改为：每次随机抽 ${count} 题`,
    fitDrawHint: "导入后的题库凑不出现在的试卷。规则会和题目一起保存，之后可以再调整。",
    unreadable: "无法读取这个文件。如果刚修改过它，请重新选择。",
    line: "行",
    outcome: "结果",
    outcomes: {
      faulty: "有错",
      added: "新增",
      changed: "修改",
      same: "不变",
      removed: "删除",
      skipped: "跳过",
    },
    everyRow: "全部",
    fields: { key: "答案", points: "分值", topic: "知识点", explanation: "解析" },
    changes: (fields: string[]) => `改动：${fields.join("、")}`,
    was: (answer: string) => `原答案 ${answer}`,
    faulty: (count: number) => `有 ${count} 处错误。改正后重新选择文件；在此之前不会导入任何题目。`,
    ready: (added: number, changed: number, removed: number) =>
      `将新增 ${added} 题，修改 ${changed} 题，删除 ${removed} 题。`,
    hidden: (count: number) => `另有 ${count} 行未列出，已计入上面的数字。`,
    confirm: "确认导入",
    done: (added: number, changed: number, removed: number) =>
      `已新增 ${added} 题，修改 ${changed} 题，删除 ${removed} 题`,
  },
  en: {
    title: "Import questions",
    formats: "Excel (xlsx), CSV, Word (docx), txt, GIFT, Aiken or Moodle XML, up to 20 MB.",
    choose: "Choose a file",
    template: (format) => `${format} template`,
    mode: "How to import",
    modes: { add: "Add to the bank", replace: "Replace the bank" },
    modeHints: {
      add: "A question with the same stem and options gets the file's key, points, topic and explanation. The rest stay.",
      replace: "Questions that the file does not have are deleted. No attempt changes.",
    },
    skip: "Skip unsupported questions",
    skipSwitch: ' "Skip unsupported questions"',
    fitDraw: (count) => `Also change the draw to ${plural(count, "question")} at random`,
    fitDrawHint:
      "The new bank cannot fill the present paper. The draw is saved with the questions, and can be changed later.",
    unreadable: "The file could not be read. If you have just changed it, choose it again.",
    line: "Row",
    outcome: "Result",
    outcomes: {
      faulty: "Faulty",
      added: "New",
      changed: "Changed",
      same: "Same",
      removed: "Deleted",
      skipped: "Skipped",
    },
    everyRow: "All",
    fields: { key: "answer", points: "points", topic: "topic", explanation: "explanation" },
    changes: (fields) => `Changes: ${fields.join(", ")}`,
    was: (answer) => `was ${answer}`,
    faulty: (count) =>
      `Faults in ${plural(count, "row")}. Mend them and choose the file again; until then nothing is imported.`,
    ready: (added, changed, removed) =>
      `This adds ${plural(added, "question")}, changes ${changed} and deletes ${removed}.`,
    hidden: (count) => `${plural(count, "more row")} are counted above but not listed.`,
    confirm: "Import",
    done: (added, changed, removed) =>
      `Added ${plural(added, "question")}, changed ${changed} and deleted ${removed}`,
  },
});
