import { defineMessages } from "~/platform/i18n/messages";

export const settingsMessages = defineMessages({
  zh: {
    siteName: "AI 学院",
    issuer: (siteName: string) => `${siteName}认证中心`,
    badLink: "链接应以 https://、http:// 或 / 开头",
    unprintable: "含有证书字体无法显示的字符",
  },
  en: {
    siteName: "AI College",
    issuer: (siteName) => `${siteName} Certification Centre`,
    badLink: "A link must begin with https://, http:// or /",
    unprintable: "It has a character that the certificate's fonts cannot draw",
  },
});
