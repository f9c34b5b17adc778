import { defineMessages } from "~/platform/i18n/messages";

interface Appointment {
  siteName: string;
  title: string;
  termEnd: string;
  certificateUrl: string;
  referralUrl: string;
}

export const letters = defineMessages({
  zh: {
    subject: "星环计划布道师正式邀请函",
    invitation: ({ siteName, title, termEnd, certificateUrl, referralUrl }: Appointment) =>
      `你的申请已通过审核。${siteName}正式邀请你加入星环计划，担任${title}，任期至 ${termEnd}。\n\n你的证书：\n${certificateUrl}\n\n你的专属推荐链接：\n${referralUrl}`,
  },
  en: {
    subject: "Your formal invitation to the Star Ring Plan",
    invitation: ({ siteName, title, termEnd, certificateUrl, referralUrl }) =>
      `Your application is approved. ${siteName} formally invites you to join the Star Ring Plan, with the title of ${title}, for a term that ends on ${termEnd}.\n\nYour certificate:\n${certificateUrl}\n\nYour personal referral link:\n${referralUrl}`,
  },
});

/** The term is not printed: renewing extends a certificate without changing its words. */
export const certificateWords = {
  title: (role: string): string => `星环计划${role}`,
  heading: "布道师证书",
  subheading: "CERTIFICATE OF APPOINTMENT",
  statement: "经审核入选星环计划，特授予以下称号，任期以查验页为准",
  sealTitle: "星环",
  sealCaption: "布道师",
};
