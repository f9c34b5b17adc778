import { defineMessages } from "~/platform/i18n/messages";
import type { Permission } from "~/platform/permissions";

/** Each screen of the console, with the permission that it needs. */
export const screens = [
  { name: "applications", url: "/admin", permission: "applications.review" },
  { name: "evangelists", url: "/admin/evangelists", permission: "evangelists.manage" },
] as const satisfies { name: string; url: string; permission: Permission }[];

export const consoleMessages = defineMessages({
  zh: { console: "管理后台", applications: "申请审核", evangelists: "布道师" },
  en: { console: "Console", applications: "Applications", evangelists: "Evangelists" },
});
