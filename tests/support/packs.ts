import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { scratchFolder } from "./environment";

/** Writes files by their path into a new folder. A null leaves that file out. */
export function writePack(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    if (content === null) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const picture =
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><rect width="80" height="40"/></svg>';

export const questionsCsv = `题型,题干,选项A,选项B,选项C,答案,解析,知识点
单选题,当 a<b 时 \`max(a b)\` 返回什么？,甲项,乙项,丙项,B,机密解析一,编程
多选题,哪些做法可以缓解过拟合？,增加数据,在测试集上调参,正则化,AC,机密解析二,训练
判断题,字错误率可能超过 100%。,,,,正确,机密解析三,评测
填空题,RAG 先____，再生成。,,,,检索|retrieve,机密解析四,评测
数值题,圆周率约为多少？,,,,3.14±0.01,机密解析五,编程
`;

export const rightOptions = ["乙项", "增加数据", "正则化"];

/** The right answer to a question of `questionsCsv`, as an attempt shows it. */
export function rightAnswer({ type, options }) {
  const ids = options.filter(({ text }) => rightOptions.includes(text)).map(({ id }) => id);
  return { single: ids[0], multiple: ids, boolean: true, blank: [" ＲＥＴＲＩＥＶＥ "], number: 3.15 }[type];
}

export const rightAnswers = (questions) =>
  Object.fromEntries(questions.map((one) => [one.id, rightAnswer(one)]));

export function coursePack(slug, settings = {}, files = {}) {
  return writePack({
    "college.yaml": stringify({
      kind: "course",
      slug,
      title: `课程 ${slug}`,
      summary: "简介。",
      ...settings,
    }),
    "chapters/01-intro.md": "---\npreview: true\n---\n# 引言\n\n第一章的正文，$E=mc^2$。\n",
    "chapters/02-deep.md":
      "# 深入\n\n第二章的正文。\n\n![示意图](../images/图.svg)\n\n```python\nprint(1)\n```\n",
    "images/图.svg": picture,
    ...files,
  });
}

export function certificationPack(slug, exam = {}, settings = {}, files = {}) {
  const rules = { duration: "10m", passScore: 80, attempts: 3, requireChapters: false, ...exam };
  return coursePack(
    slug,
    {
      kind: "certification",
      title: "RAG 工程师认证",
      level: "beginner",
      tags: ["大模型"],
      exam: rules,
      ...settings,
    },
    { "questions.csv": questionsCsv, ...files },
  );
}
