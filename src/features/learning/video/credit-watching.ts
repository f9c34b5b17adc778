import { mergeSpans, subtractSpans, totalOf, type Span } from "./spans";
import { topSpeed } from "./watch-rules";

/** Time away earns no more than this, so yesterday's visit does not pay for a whole video today. */
const bankedSeconds = 60 * topSpeed;
const storedSpans = 1000;

export interface Watched {
  spans: Span[];
  /** The seconds of video that the clock had allowed at `reportedAt`, and that were not yet used. */
  allowance: number;
  reportedAt: Date;
}

/** Adds what is new in `played`, earliest first, as far as the time since the last report allows at top speed. */
export function creditWatching(before: Watched, played: Span[], length: number, now: Date): Watched {
  // A report that waited for the lock, or a clock set back, must not earn the same seconds twice.
  const reportedAt = now > before.reportedAt ? now : before.reportedAt;
  const elapsed = (reportedAt.getTime() - before.reportedAt.getTime()) / 1000;
  let allowance = Math.min(bankedSeconds, before.allowance + elapsed * topSpeed);
  const credited = subtractSpans(mergeSpans(played, length), before.spans).map(([start, end]): Span => {
    const allowed = Math.min(end - start, allowance);
    allowance -= allowed;
    return [start, allowed < end - start ? start + allowed : end];
  });
  const longest = mergeSpans([...before.spans, ...credited], length)
    .sort((a, b) => totalOf([b]) - totalOf([a]))
    .slice(0, storedSpans);
  return { spans: mergeSpans(longest), allowance, reportedAt };
}

/** Rounded down, but for the hundredth of a point by which a browser's length may differ. */
export function percentWatched(spans: Span[], length: number): number {
  return length > 0 ? Math.min(100, Math.floor((100 * totalOf(spans)) / length + 0.01)) : 0;
}
