import { defineMessages, plural } from "~/platform/i18n/messages";

/** A length of time in its largest whole unit, such as 90 seconds or 24 hours. */
function inUnits(seconds: number): [count: number, unit: "second" | "minute" | "hour"] {
  if (seconds % 60 !== 0) return [seconds, "second"];
  return seconds % 3600 === 0 && seconds > 3 * 3600 ? [seconds / 3600, "hour"] : [seconds / 60, "minute"];
}

function duration(
  say: (count: number, unit: "second" | "minute" | "hour") => string,
): (seconds: number) => string {
  return (seconds) => say(...inUnits(seconds));
}

export const examMessages = defineMessages({
  zh: {
    types: { single: "单选题", multiple: "多选题", boolean: "判断题", blank: "填空题", number: "数值题" },
    duration: duration((count, unit) => `${count} ${{ second: "秒", minute: "分钟", hour: "小时" }[unit]}`),
    questions: (count: number) => `${count} 题`,
    fullMarks: "百分制",
    toPass: (score: number) => `${score} 分合格`,
    units: { questions: "道题", pass: "分合格" },
    examOf: (title: string) => `${title}考试`,
  },
  en: {
    types: {
      single: "Single choice",
      multiple: "Multiple choice",
      boolean: "True or false",
      blank: "Fill in",
      number: "Number",
    },
    duration: duration(plural),
    questions: (count) => plural(count, "question"),
    fullMarks: "Scaled to 100",
    toPass: (score) => `${score} to pass`,
    units: { questions: "questions", pass: "to pass" },
    examOf: (title) => `${title}: exam`,
  },
});
