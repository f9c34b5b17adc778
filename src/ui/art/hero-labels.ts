/** Where the left middle of each label sits on the `hero` picture, in percent of its width and height. */
export const heroLabelPositions = {
  listen: { left: 15.2, top: 84.2 },
  think: { left: 85.2, top: 58.1 },
  speak: { left: 82.8, top: 15.1 },
} as const;
