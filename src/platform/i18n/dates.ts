import type { Language } from "./messages";

/** Every date that the site shows or reads is in this zone, whatever the server's or the browser's. */
export const siteZone = { name: "Asia/Shanghai", offset: "+08:00" };

const offsetMs = 8 * 3_600_000;
const months = "January February March April May June July August September October November December";

// The zone has no daylight saving, so arithmetic gives the same text in Node and in every browser; Intl does not.
function wallClock(time: Date | string | number): Date {
  return new Date(new Date(time).getTime() + offsetMs);
}

export function siteYear(time: Date): number {
  return wallClock(time).getUTCFullYear();
}

/** As YYYY-MM-DD. */
export function siteDate(time: Date | string): string {
  return wallClock(time).toISOString().slice(0, 10);
}

export function formatDate(time: Date | string, language: Language): string {
  const wall = wallClock(time);
  const [year, month, day] = [wall.getUTCFullYear(), wall.getUTCMonth(), wall.getUTCDate()];
  return language === "zh"
    ? `${year} 年 ${month + 1} 月 ${day} 日`
    : `${day} ${months.split(" ")[month]} ${year}`;
}

/** Hours, minutes and seconds. */
export function formatTime(time: Date | string | number): string {
  return wallClock(time).toISOString().slice(11, 19);
}

export function formatDateTime(time: Date | string, language: Language): string {
  return `${formatDate(time, language)} ${formatTime(time).slice(0, 5)}${language === "en" ? " (UTC+8)" : ""}`;
}
