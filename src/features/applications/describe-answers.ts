import type { Attachment } from "~/features/files/client";
import type { Language } from "~/platform/i18n/messages";
import { fromSubmission, shownFields } from "./check-form";
import type { FieldDefinition, FormDefinition, FormValues, Submission } from "./form-definition";

export interface Answer {
  name: string;
  label: string;
  text: string;
  attachments: Attachment[];
}

function inWords({ kind, options }: FieldDefinition, value: string, language: Language): string {
  return kind === "region" ? value.replace(/,/g, " ") : (options?.[value]?.[language] ?? value);
}

export function attachmentsIn({ kind }: FieldDefinition, value: FormValues[string]): Attachment[] {
  return kind === "attachments" && Array.isArray(value) ? (value as Attachment[]) : [];
}

/** A submission in words, for people to read. Empty fields are left out. */
export function describeAnswers(form: FormDefinition, submission: Submission, language: Language): Answer[] {
  const values = fromSubmission(form, submission);
  return shownFields(form, values).flatMap((field) => {
    const value = values[field.name];
    const attachments = attachmentsIn(field, value);
    const parts = field.kind === "attachments" ? [] : ([value ?? []].flat() as string[]);
    const text = parts.map((part) => inWords(field, part, language)).join(", ");
    return text || attachments.length > 0
      ? [{ name: field.name, label: field.label[language], text, attachments }]
      : [];
  });
}
