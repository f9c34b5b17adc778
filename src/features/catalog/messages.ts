import { defineMessages, plural } from "~/platform/i18n/messages";

export const offeringMessages = defineMessages({
  zh: {
    kinds: { course: "课程", certification: "能力认证", camp: "训练营" },
    levels: { beginner: "入门", intermediate: "进阶", advanced: "高级" },
    chapters: (count: number) => `${count} 章`,
    hours: (count: number) => `${count} 小时`,
    inChapters: "相关章节",
  },
  en: {
    kinds: { course: "Course", certification: "Certification", camp: "Training camp" },
    levels: { beginner: "Beginner", intermediate: "Intermediate", advanced: "Advanced" },
    chapters: (count) => plural(count, "chapter"),
    hours: (count) => `${count} h`,
    inChapters: "Matching chapters",
  },
});
