export const minute = 60;
export const hour = 60 * minute;
export const day = 24 * hour;

export function secondsAfter(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}
