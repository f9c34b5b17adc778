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
    notANumber: (typed: string) => `“${typed}”不是数字，这一项没有改动`,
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
    notANumber: (typed) => `"${typed}" is not a number, so the field is as it was`,
  },
});
