import { defineErrors } from "~/platform/errors";

export const exerciseErrors = defineErrors({
  exercise_not_found: { status: 404, zh: "这一章没有这道练习", en: "This chapter has no such exercise" },
});
