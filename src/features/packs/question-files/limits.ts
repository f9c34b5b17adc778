export const maxQuestionFileBytes = 20 * 2 ** 20;

export const fileLimits = {
  questions: 50_000,
  lines: 200_000,
  lineLength: 100_000,
  points: 1000,
  remarks: 200_000,
};

/** A workbook or a Word file is a zip of XML, and a small one can stand for a great deal. */
export const officeLimits = {
  parts: 20_000,
  unpackedBytes: 100 * 2 ** 20,
  characters: 20_000_000,
  columns: 200,
};

/** `elements` counts within one question, row, paragraph or Word table. */
export const markupLimits = { depth: 100, elements: 1_500_000, htmlTags: 10_000, answers: 1000 };

/** In characters. */
export const textLimits = { stem: 10_000, option: 2000, answer: 10_000, explanation: 20_000, topic: 100 };
