import { defineErrors } from "~/platform/errors";

export const catalogErrors = defineErrors({
  offering_not_found: {
    status: 404,
    zh: "没有这门课程，或它尚未发布",
    en: "There is no such offering, or it is not published",
  },
  chapter_not_found: { status: 404, zh: "没有这个章节", en: "There is no such chapter" },
  kind_changed: {
    status: 409,
    zh: ({ slug, kind }: { slug: string; kind: string }) =>
      `${slug} 已经是一个 ${kind}，类型不能更改。请保留原来的 kind，或换一个 slug。`,
    en: ({ slug, kind }: { slug: string; kind: string }) =>
      `${slug} is already a ${kind}, and an offering's kind cannot change. Keep that kind, or use another slug.`,
  },
});
