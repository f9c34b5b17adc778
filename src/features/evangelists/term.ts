import { siteDate, siteZone } from "~/platform/i18n/dates";

/** The end of the same day a year on, in the site's zone. From 29 February that is the 28th. */
export function yearAfter(time: Date): Date {
  const [year, ...monthAndDay] = siteDate(time).split("-");
  const day = monthAndDay.join("-").replace("02-29", "02-28");
  return new Date(`${Number(year) + 1}-${day}T23:59:59.999${siteZone.offset}`);
}

/** Renewing early loses none of the running term; renewing late starts from today. */
export function renewedTermEnd(termEndsAt: Date, now: Date): Date {
  return yearAfter(termEndsAt > now ? termEndsAt : now);
}
