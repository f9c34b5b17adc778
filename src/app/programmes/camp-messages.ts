import { defineMessages } from "~/platform/i18n/messages";

export const campMessages = defineMessages({
  zh: {
    title: "训练营",
    lead: "在固定的时间里，和大家按同一个进度学完一个主题。",
    all: "全部训练营",
    none: "现在没有训练营",
    noneReason: "开营时会在这里公布。不妨先从一门课程开始。",
    browse: "浏览全部课程",
    schedule: "时间与名额",
    signupUntil: "报名截止",
    starts: "开营",
    ends: "结营",
    seats: "名额",
  },
  en: {
    title: "Training camps",
    lead: "One subject, studied together on fixed dates.",
    all: "All camps",
    none: "No camps at present",
    noneReason: "A camp is announced here when it opens. Why not start with a course?",
    browse: "Browse all courses",
    schedule: "Dates and seats",
    signupUntil: "Sign up by",
    starts: "Starts",
    ends: "Ends",
    seats: "Seats",
  },
});
