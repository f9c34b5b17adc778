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

/** Refuses input, with the first field's fault as the message. */
export function invalidFields(fields: FieldError[]): AppError {
  return new AppError(400, "invalid_input", (fields[0] as FieldError).message, { fields });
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
