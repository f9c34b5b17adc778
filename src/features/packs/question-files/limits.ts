export const maxQuestionFileBytes = 20 * 2 ** 20;

export const fileLimits = { questions: 50_000, lines: 200_000, lineLength: 100_000, points: 1000 };

/** In characters. */
export const textLimits = { stem: 10_000, option: 2000, answer: 10_000, explanation: 20_000, topic: 100 };
