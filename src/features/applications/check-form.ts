import type { Attachment } from "~/features/files/client";
import type { FieldError } from "~/platform/errors";
import { localise, type Localised } from "~/platform/i18n/messages";
import { characterCount, isEmailAddress } from "~/platform/text";
import { fieldMessages } from "./field-messages";
import {
  maxAttachments,
  type FieldDefinition,
  type FormDefinition,
  type FormValues,
  type Submission,
} from "./form-definition";

type Words = typeof fieldMessages.zh;
const say = (pick: (words: Words) => string): Localised => localise(fieldMessages, pick);

function isAttachment(item: unknown): item is Attachment {
  const { filename, link } = (item ?? {}) as Record<string, unknown>;
  const fits = (text: unknown, max: number): boolean =>
    typeof text === "string" && text !== "" && text.length <= max && !/[\p{Cc}\p{Surrogate}]/u.test(text);
  return fits(filename, 255) && fits(link, 2000);
}

function faultInText({ kind, max = 200 }: FieldDefinition, text: string): Localised | undefined {
  if (characterCount(text) > max) return say((words) => words.tooLong(max));
  if (kind === "email" && !isEmailAddress(text)) return say((words) => words.email);
  if (kind !== "longText" && /\p{Cc}/u.test(text)) return say((words) => words.oneLine);
  return undefined;
}

/** The one check of a field, in the browser and on the server. */
export function faultIn(field: FieldDefinition, given: unknown): Localised | undefined {
  const value = typeof given === "string" ? given.trim() : (given ?? "");
  if (value === "" || (Array.isArray(value) && value.length === 0)) return field.required;

  if (field.kind === "attachments") {
    if (!Array.isArray(value) || !value.every(isAttachment)) return say((words) => words.notAttachments);
    return value.length > maxAttachments
      ? say((words) => words.tooManyAttachments(maxAttachments))
      : undefined;
  }
  if (field.options) {
    const allowed = Object.keys(field.options);
    const chosen: unknown[] = field.kind === "choices" && Array.isArray(value) ? value : [value];
    const known = chosen.every((one) => allowed.includes(one as string));
    return known ? undefined : say((words) => words.oneOf(allowed.join(", ")));
  }
  return typeof value === "string" ? faultInText(field, value) : say((words) => words.notText);
}

/** The fields that these values show. What a hidden field still holds reveals nothing further. */
export function shownFields({ fields }: FormDefinition, values: FormValues): FieldDefinition[] {
  const earlier: FormValues = {};
  return fields.filter(({ name, shownWhen }) => {
    if (shownWhen && !shownWhen(earlier)) return false;
    earlier[name] = values[name];
    return true;
  });
}

export function sentName(field: FieldDefinition, values: FormValues): string {
  return field.sentAs?.(values) ?? field.name;
}

export function findFaults(form: FormDefinition, values: FormValues): FieldError[] {
  return shownFields(form, values).flatMap((field) => {
    const message = faultIn(field, values[field.name]);
    return message ? [{ field: sentName(field, values), message }] : [];
  });
}

function serialise({ kind }: FieldDefinition, value: FormValues[string]): string {
  if (kind === "attachments") {
    return JSON.stringify(((value || []) as Attachment[]).map(({ filename, link }) => ({ filename, link })));
  }
  return Array.isArray(value) ? [...new Set(value as string[])].join(",") : (value ?? "").trim();
}

/** Checked values as they are sent and stored. */
export function toSubmission(form: FormDefinition, values: FormValues): Submission {
  const entries = shownFields(form, values).map((field) => [
    sentName(field, values),
    serialise(field, values[field.name]),
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text !== "")) as Submission;
}

function parse({ kind }: FieldDefinition, sent: unknown): unknown {
  if (typeof sent === "number") return String(sent);
  if (typeof sent !== "string") return sent;
  const text = sent.trim();
  if (kind === "choices") return text.split(/\s*,\s*/).filter(Boolean);
  if (kind !== "attachments") return text;
  try {
    return text === "" ? [] : JSON.parse(text);
  } catch {
    return text;
  }
}

/** What was sent, as values to check or to fill a form with. Anything that is not a field of the form is dropped. */
export function fromSubmission(form: FormDefinition, sent: Record<string, unknown>): FormValues {
  const values: FormValues = {};
  for (const field of form.fields) {
    values[field.name] = parse(field, sent[sentName(field, values)] ?? field.initial) as FormValues[string];
  }
  return values;
}
