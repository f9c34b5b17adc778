import { defineMessages } from "~/platform/i18n/messages";

/** Apart from the player's messages, which load with the player. */
export const shareMessages = defineMessages({
  zh: {
    watched: "视频观看进度",
    watchedOf: (percent: number, needed: number) => `视频已观看 ${percent}%，看满 ${needed}% 即学完本章。`,
  },
  en: {
    watched: "Share of the video watched",
    watchedOf: (percent, needed) =>
      `You have watched ${percent}% of the video; ${needed}% completes the chapter.`,
  },
});
