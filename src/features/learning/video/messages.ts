import { defineMessages } from "~/platform/i18n/messages";

export const videoMessages = defineMessages({
  zh: {
    video: "本章视频",
    speed: "倍速",
    times: (speed: number) => `${speed}×`,
    subtitles: "字幕",
    off: "关闭",
    resumed: (time: string) => `从上次看到的 ${time} 继续`,
    failed: "视频无法播放",
    failedReason: "请检查网络后重试，或换一个浏览器。",
  },
  en: {
    video: "This chapter's video",
    speed: "Speed",
    times: (speed) => `${speed}×`,
    subtitles: "Subtitles",
    off: "Off",
    resumed: (time) => `Resuming from ${time}`,
    failed: "The video cannot be played",
    failedReason: "Check your connection and try again, or use another browser.",
  },
});
