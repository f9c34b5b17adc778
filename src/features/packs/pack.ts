import type { ChapterDraft, OfferingDraft } from "~/features/catalog/client";
import type { ExamRules, Question } from "~/features/exams/client";
import type { Localised } from "~/platform/i18n/messages";

/** Something wrong with an author's file, and where. */
export interface Fault {
  file: string;
  /** From 1; null when the fault is the whole file's. */
  line: number | null;
  /** A stable word, such as `answer_missing`. */
  reason: string;
  message: Localised;
}

/** A value with notices of what was left out of it, or every fault that prevents one. */
export type Reading<T> = { ok: true; value: T; notices: Fault[] } | { ok: false; faults: Fault[] };

/** Told after each chapter or file of a long job. */
export type Progress = (stage: "converting" | "rendering" | "copying", done: number, total: number) => void;

export interface PackMedia {
  /** `lessons/{slug}/{content hash}.{extension}`, served at `/files/{key}`. */
  key: string;
  filename: string;
  contentType: string;
  read(): Promise<Buffer>;
  /** Given for a file that is too large to hold in memory. */
  stream?: () => AsyncIterable<Buffer>;
}

export interface Pack {
  offering: OfferingDraft;
  chapters: ChapterDraft[];
  media: PackMedia[];
  exam: { rules: ExamRules; questions: Question[] } | null;
}
