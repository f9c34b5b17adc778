import type { z } from "zod";
import { invalidFields, type FieldError } from "../errors";
import { defineMessages, localise, type Localised } from "../i18n/messages";
import { httpErrors } from "./errors";
import type { RawInput } from "./read-body";
import type { Http } from "./visit";

const maxDepth = 16;
const maxReportedFields = 20;

const messages = defineMessages({
  zh: {
    required: (field: string) => `缺少 ${field}`,
    tooBig: (field: string, max: string) => `${field} 超过上限（${max}）`,
    tooSmall: (field: string, min: string) => `${field} 低于下限（${min}）`,
    oneOf: (field: string, values: string) => `${field} 只能是 ${values}`,
    unknown: (fields: string) => `没有这些字段：${fields}`,
    invalid: (field: string) => `${field} 的格式不正确`,
  },
  en: {
    required: (field) => `${field} is required`,
    tooBig: (field, max) => `${field} is over its limit of ${max}`,
    tooSmall: (field, min) => `${field} is under its minimum of ${min}`,
    oneOf: (field, values) => `${field} must be one of ${values}`,
    unknown: (fields) => `There is no such field: ${fields}`,
    invalid: (field) => `${field} is not in the expected form`,
  },
});

/** Gives a `refine` its own words, for a field that people type into. */
export function explain<T>(
  catalogue: Localised<T>,
  pick: (messages: T) => string,
): { abort: true; params: { words: Localised } } {
  return { abort: true, params: { words: localise(catalogue, pick) } };
}

/** The value that JSON text stands for; anything else is left as it is. */
export function fromJsonText(value: unknown): unknown {
  // Most text is plainly not JSON, and a thrown error is slow.
  if (typeof value !== "string" || !/^\s*([[{"]|(-?[\d.]+([eE][+-]?\d+)?|true|false|null)\s*$)/.test(value))
    return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** PostgreSQL stores neither NUL nor half a surrogate pair, so no use case ever sees one. */
function assertStorable(value: unknown, depth = 0): void {
  if (typeof value === "string" && /[\0\p{Surrogate}]/u.test(value)) throw httpErrors.invalid_text();
  if (typeof value !== "object" || value === null) return;
  if (depth === maxDepth) throw httpErrors.nested_too_deeply(maxDepth);
  for (const [key, item] of Object.entries(value)) {
    assertStorable(key);
    assertStorable(item, depth + 1);
  }
}

function describe(issue: z.core.$ZodIssue): FieldError {
  const field = issue.path.join(".");
  const own = issue.code === "custom" ? (issue.params?.words as Localised | undefined) : undefined;
  const general = localise(messages, (say) => {
    if (issue.code === "unrecognized_keys") return say.unknown(issue.keys.join(", ").slice(0, 200));
    if (issue.input === undefined) return say.required(field);
    if (issue.code === "too_small" && issue.origin === "string" && issue.minimum === 1)
      return say.required(field);
    if (issue.code === "too_big") return say.tooBig(field, String(issue.maximum));
    if (issue.code === "too_small") return say.tooSmall(field, String(issue.minimum));
    if (issue.code === "invalid_value") return say.oneOf(field, issue.values.join(", "));
    return say.invalid(field);
  });
  return { field, message: own ?? general };
}

/** In a query or a form, a number, a boolean or a nested value is its JSON text. */
function reviveText(schema: z.ZodObject, fields: Record<string, unknown>): Record<string, unknown> {
  const revived = { ...fields };
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const text = fields[name];
    if (text === undefined) continue;
    const issues = field.safeParse(text).error?.issues ?? [];
    if (text === "" && issues.length > 0 && field.safeParse(undefined).success) delete revived[name];
    else if (issues.some(({ code }) => code === "invalid_type" || code === "invalid_union")) {
      revived[name] = fromJsonText(text);
    }
  }
  return revived;
}

export function validate<Schema extends z.ZodObject>(schema: Schema, raw: RawInput): z.output<Schema> {
  const given = raw.allText ? reviveText(schema, raw.fields) : raw.fields;
  assertStorable(given);
  const parsed = schema.safeParse(given, { reportInput: true });
  if (parsed.success) {
    // A schema may have unpacked JSON text, with escapes that the first check could not see.
    assertStorable(parsed.data);
    return parsed.data;
  }
  throw invalidFields(parsed.error.issues.slice(0, maxReportedFields).map(describe));
}

/** For a handler outside `defineRoute`, which checks its own. */
export function readQuery<Schema extends z.ZodObject>(http: Http, schema: Schema): z.output<Schema> {
  return validate(schema, { fields: http.req.query(), allText: true });
}
