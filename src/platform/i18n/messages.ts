export type Language = "zh" | "en";

/** One value in each language of the interface. */
export type Localised<T = string> = Record<Language, T>;

export const languageTags: Localised = { zh: "zh-CN", en: "en" };

/** A message catalogue. The compiler checks that English has every Chinese entry, with the same arguments. */
export function defineMessages<T>(catalogue: { zh: T; en: NoInfer<T> }): Localised<T> {
  return catalogue;
}

/** Picks one message in both languages, for code that does not yet know its reader's. */
export function localise<T>(catalogue: Localised<T>, pick: (messages: T) => string): Localised {
  return { zh: pick(catalogue.zh), en: pick(catalogue.en) };
}

/** An English count with its noun: "1 chapter", "2 chapters". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
