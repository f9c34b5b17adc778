import chineseDays from "chinese-days";
import { addDays, isWeekend } from "./days";

function fromLunar(year: number, month: number, day: number): string {
  // The library reads a date by the process's clock, and would take text for midnight in UTC.
  return chineseDays.getSolarDateFromLunar(new Date(year, month - 1, day)).date;
}

/** The almanac's formula for this century. The library's answer is a day early in zones west of UTC. */
function qingming(year: number): string {
  const years = year - 2000;
  return `${year}-04-0${Math.floor(years * 0.2422 + 4.81) - Math.floor(years / 4)}`;
}

function run(first: string, length: number): string[] {
  return Array.from({ length }, (_, index) => addDays(first, index));
}

/** The thirteen days that the law has given everyone since 2025, by festival. */
function festivals(year: number): string[][] {
  return [
    [`${year}-01-01`],
    run(addDays(fromLunar(year, 1, 1), -1), 4),
    [qingming(year)],
    run(`${year}-05-01`, 2),
    [fromLunar(year, 5, 5)],
    run(`${year}-10-01`, 3),
    [fromLunar(year, 8, 15)],
  ];
}

/**
 * The days off that are known before a year's notice. One that falls on a weekend, or on another holiday, is
 * made up on the next working day, unless `announced` already says how that festival is arranged.
 */
export function statutoryHolidays(year: number, announced: string[]): Set<string> {
  const all = festivals(year);
  const daysOff = new Set(all.flat());
  const counted = new Set<string>();
  for (const festival of all) {
    const arranged = festival.some((day) => announced.includes(day));
    for (const day of festival) {
      if (!arranged && (isWeekend(day) || counted.has(day))) {
        let inLieu = day;
        while (isWeekend(inLieu) || daysOff.has(inLieu)) inLieu = addDays(inLieu, 1);
        daysOff.add(inLieu);
      }
      counted.add(day);
    }
  }
  return daysOff;
}
