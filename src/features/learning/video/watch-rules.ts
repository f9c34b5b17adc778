export const speeds = [0.75, 1, 1.25, 1.5, 2];
export const topSpeed = Math.max(...speeds);

/** The share of a video that completes its chapter. */
export const studiedPercent = 90;

export const reportSeconds = 10;
export const spansPerReport = 200;
export const longestVideoSeconds = 24 * 3600;
