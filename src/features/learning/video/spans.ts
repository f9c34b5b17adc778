/** From one second of a video to a later one. */
export type Span = [start: number, end: number];

export function totalOf(spans: Span[]): number {
  return spans.reduce((sum, [start, end]) => sum + end - start, 0);
}

/** In order, with no overlap and nothing past `length`. */
export function mergeSpans(spans: Span[], length = Infinity): Span[] {
  const merged: Span[] = [];
  for (const [start, stated] of [...spans].sort((a, b) => a[0] - b[0])) {
    const end = Math.min(stated, length);
    const last = merged[merged.length - 1];
    if (end <= start) continue;
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** What `spans` cover and `known` does not. Both are merged. */
export function subtractSpans(spans: Span[], known: Span[]): Span[] {
  const rest: Span[] = [];
  for (const [start, end] of spans) {
    let from = start;
    for (const [knownStart, knownEnd] of known) {
      if (knownEnd <= from || knownStart >= end) continue;
      if (knownStart > from) rest.push([from, knownStart]);
      from = knownEnd;
    }
    if (from < end) rest.push([from, end]);
  }
  return rest;
}
