import { defineMessages } from "~/platform/i18n/messages";

export const fieldMessages = defineMessages({
  zh: {
    tooLong: (max: number) => `最多 ${max} 个字符`,
    oneLine: "不能包含换行或控制字符",
    email: "请输入有效的邮箱地址",
    oneOf: (values: string) => `只能选择 ${values}`,
    notText: "应为文本",
    notAttachments: "应为 [{filename, link}] 的 JSON 文本",
    tooManyAttachments: (max: number) => `最多上传 ${max} 个附件`,
    unknownPlace: "地区表中没有这个地点，请逐级选到最后一级",
  },
  en: {
    tooLong: (max) => `At most ${max} characters`,
    oneLine: "This must be one line, without control characters",
    email: "Please enter a valid email address",
    oneOf: (values) => `This must be among ${values}`,
    notText: "This must be text",
    notAttachments: "This must be the JSON text of [{filename, link}]",
    tooManyAttachments: (max) => `At most ${max} attachments`,
    unknownPlace: "That place is not in the table of regions. Choose down to the last level.",
  },
});
