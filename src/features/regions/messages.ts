import { defineMessages } from "~/platform/i18n/messages";

export const regionMessages = defineMessages({
  zh: {
    placeholder: "请选择",
    notFound: "未找到",
    loading: "正在加载地区…",
    failed: "地区加载失败",
    retry: "重试",
  },
  en: {
    placeholder: "Please select",
    notFound: "Not found",
    loading: "Loading regions…",
    failed: "The regions could not be loaded",
    retry: "Try again",
  },
});
