import { defineErrors } from "~/platform/errors";

export const packErrors = defineErrors({
  title_unprintable: {
    status: 400,
    zh: (characters: string) =>
      `college.yaml：title 会印在证书上，而证书字体无法显示 ${characters}。请去掉这些字符。`,
    en: (characters: string) =>
      `college.yaml: the title is printed on certificates, whose fonts cannot draw ${characters}. Take it out.`,
  },
});
