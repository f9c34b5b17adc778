import { defineMessages } from "~/platform/i18n/messages";

export const programmeMessages = defineMessages({
  zh: {
    programme: "星环计划",
    identities: { developer: "开发者", teacher: "教师", student: "学生", enterprise: "企业伙伴" },
    benefits: {
      identity: "身份认证",
      conference: "大会邀请",
      gifts: "专属礼品",
      beta: "内测资格",
      resources: "开发资源",
      academic: "产学赋能",
    },
    kinds: { article: "文章", talk: "演讲", course: "课程" },
    statuses: { pending: "待确认", confirmed: "已确认", declined: "未确认" },
    directory: "布道师名录",
  },
  en: {
    programme: "Star Ring Plan",
    identities: {
      developer: "Developer",
      teacher: "Teacher",
      student: "Student",
      enterprise: "Enterprise partner",
    },
    benefits: {
      identity: "Identity certification",
      conference: "Conference invitation",
      gifts: "Exclusive gifts",
      beta: "Beta access",
      resources: "Development resources",
      academic: "Academic-industry empowerment",
    },
    kinds: { article: "Article", talk: "Talk", course: "Course" },
    statuses: { pending: "To confirm", confirmed: "Confirmed", declined: "Declined" },
    directory: "Evangelist directory",
  },
});
