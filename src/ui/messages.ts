import { defineMessages } from "~/platform/i18n/messages";

export const uiMessages = defineMessages({
  zh: { close: "关闭", loading: "加载中", reload: "重新加载", loadFailed: "内容没能加载出来" },
  en: { close: "Close", loading: "Loading", reload: "Try again", loadFailed: "This could not be loaded" },
});
