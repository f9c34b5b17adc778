import type { Localised } from "./i18n/messages";

export interface FieldError {
  field: string;
  message: Localised;
}

/** A refusal that the caller can act on: a status, a stable reason, and words in each language. */
export class AppError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    readonly words: Localised,
    readonly extra: { fields?: FieldError[]; retryAfterSeconds?: number } = {},
  ) {
    super(words.en);
  }
}

type Wording = string | ((detail: never) => string);
type Raise<W> = W extends (detail: infer Detail) => string ? (detail: Detail) => AppError : () => AppError;

/** A catalogue of refusals. Each key is the stable reason; `field` puts the message beneath that field too. */
export function defineErrors<
  T extends Record<string, { status: number; field?: string } & Localised<Wording>>,
>(catalogue: T): { [Reason in keyof T]: Raise<T[Reason]["en"]> } {
  const entries = Object.entries(catalogue).map(([reason, { status, field, zh, en }]) => {
    const raise = (detail: never): AppError => {
      const say = (wording: Wording): string => (typeof wording === "string" ? wording : wording(detail));
      const words = { zh: say(zh), en: say(en) };
      return new AppError(status, reason, words, field ? { fields: [{ field, message: words }] } : {});
    };
    return [reason, raise];
  });
  return Object.fromEntries(entries) as { [Reason in keyof T]: Raise<T[Reason]["en"]> };
}
