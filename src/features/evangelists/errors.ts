import { defineErrors } from "~/platform/errors";

export const evangelistErrors = defineErrors({
  evangelist_not_found: { status: 404, zh: "这个账号不是布道师", en: "That account is not an evangelist" },
  term_ended: {
    status: 403,
    zh: "任期已结束，续任后才能继续登记",
    en: "Your term has ended. You can log more once it is renewed.",
  },
  already_renewed: {
    status: 409,
    zh: "任期已经续过了，请刷新后查看",
    en: "The term has already been renewed. Reload to see it.",
  },
  contribution_not_found: { status: 404, zh: "没有这条贡献记录", en: "There is no such contribution" },
  contribution_repeated: {
    status: 409,
    field: "title",
    zh: "这条贡献已经登记过",
    en: "This contribution is already logged",
  },
  contribution_in_future: {
    status: 400,
    field: "madeOn",
    zh: "日期不能晚于今天",
    en: "The date cannot be after today",
  },
  contribution_settled: {
    status: 409,
    zh: "这条贡献已经处理过了",
    en: "This contribution has already been dealt with",
  },
  too_many_contributions: {
    status: 409,
    zh: (max: number) => `最多登记 ${max} 条贡献`,
    en: (max: number) => `At most ${max} contributions can be logged`,
  },
});
