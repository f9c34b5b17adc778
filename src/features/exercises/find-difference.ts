const splitTokens = (text: string): string[] => text.match(/[\w.-]+|[^]/gu) ?? [];

/** Cuts `expected` in three: what `actual` also starts with, what differs, and what it also ends with. */
export function findDifference(expected: string, actual: string): [string, string, string] {
  const [wanted, got] = [splitTokens(expected), splitTokens(actual)];
  // Python prints single quotes, whichever the author wrote.
  const agree = (one?: string, other?: string): boolean => one === other || (one === '"' && other === "'");
  const shortest = Math.min(wanted.length, got.length);
  let [start, end] = [0, wanted.length];
  while (start < shortest && agree(wanted[start], got[start])) start++;
  const shift = got.length - wanted.length;
  while (start + wanted.length - end < shortest && agree(wanted[end - 1], got[end - 1 + shift])) end--;
  while (start < end && /[,\s]/.test(wanted[start]!)) start++;
  return [wanted.slice(0, start).join(""), wanted.slice(start, end).join(""), wanted.slice(end).join("")];
}
