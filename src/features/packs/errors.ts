import { defineErrors } from "~/platform/errors";

export const packErrors = defineErrors({
  slug_unknown: {
    status: 404,
    zh: (slug: string) => `没有 slug 为 ${slug} 的课程、认证或训练营。`,
    en: (slug: string) => `No offering has the slug ${slug}.`,
  },
  folder_not_empty: {
    status: 409,
    zh: (folder: string) => `${folder} 不是空文件夹，未写入任何内容。请给出一个新的或空的文件夹。`,
    en: (folder: string) =>
      `${folder} is not an empty folder, so nothing was written. Give a new or empty one.`,
  },
  title_unprintable: {
    status: 400,
    zh: (characters: string) =>
      `college.yaml：title 会印在证书上，而证书字体无法显示 ${characters}。请去掉这些字符。`,
    en: (characters: string) =>
      `college.yaml: the title is printed on certificates, whose fonts cannot draw ${characters}. Take it out.`,
  },
});
