/** Where the centre of each label sits on the `night-orbits` picture, in percent of its width and height. */
export const nightLabelPositions = {
  developer: { left: 20.4, top: 57.0 },
  teacher: { left: 80.7, top: 25.0 },
  student: { left: 84.5, top: 49.8 },
  enterprise: { left: 25.9, top: 81.4 },
} as const;
