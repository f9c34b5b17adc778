import { defineMessages } from "~/platform/i18n/messages";

export const controlMessages = defineMessages({
  zh: {
    save: "保存",
    saved: "已保存",
    cancel: "取消",
    required: "请填写这一项",
    preview: "预览",
    search: "搜索",
    more: "更多",
    halfDate: "日期没有填完整，请补全或清空",
    notANumber: "请填写数字",
    wholeNumber: "请填写整数",
    decimals: (count: number) => `最多 ${count} 位小数`,
    atLeast: (min: number) => `不能小于 ${min}`,
    atMost: (max: number) => `不能大于 ${max}`,
  },
  en: {
    save: "Save",
    saved: "Saved",
    cancel: "Cancel",
    required: "Fill this in",
    preview: "Preview",
    search: "Search",
    more: "More",
    halfDate: "Finish this date, or clear it",
    notANumber: "Enter a number",
    wholeNumber: "Enter a whole number",
    decimals: (count) => `Use at most ${count} decimal ${count === 1 ? "place" : "places"}`,
    atLeast: (min) => `Enter ${min} or more`,
    atMost: (max) => `Enter ${max} or less`,
  },
});
