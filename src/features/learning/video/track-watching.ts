import { api } from "~/platform/browser/api";
import type { Watching } from "./schemas";
import { mergeSpans, subtractSpans, totalOf, type Span } from "./spans";
import { reportSeconds, spansPerReport } from "./watch-rules";

interface Tracking {
  slug: string;
  chapterId: string;
  onWatching: (watching: Watching) => void;
  onResume: (position: number) => void;
}

/** Resumes the video where the learner left it, and reports what they play until the returned function is called. */
export function trackWatching(
  element: HTMLVideoElement,
  { slug, chapterId, onWatching, onResume }: Tracking,
): () => void {
  const path = `/course/${slug}/chapter-video`;
  let known: Watching | undefined;
  let played: Span[] = [];
  let position = 0;
  let length: number | undefined;
  let moved = false;
  let stopped = false;

  function learn({ data }: { data: Watching }): void {
    known = data;
    if (!stopped) onWatching(data);
  }

  /** The element's own record leaves out what was skipped, and is forgotten when its source loads again. */
  function observe(): void {
    const { played: ranges, currentTime, duration, readyState } = element;
    if (readyState === 0 || (ranges.length === 0 && element.paused)) return;
    const spans = Array.from({ length: ranges.length }, (_, index): Span => [
      Math.max(0, ranges.start(index)),
      ranges.end(index),
    ]);
    played = mergeSpans([...played, ...spans]);
    moved ||= currentTime !== position;
    position = currentTime;
    if (Number.isFinite(duration)) length = Math.max(1, duration);
  }

  /** What a failed report held, or the server's clock held back, is still uncredited and so goes again. */
  function report(event?: Event): void {
    observe();
    const owed = subtractSpans(mergeSpans(played, known?.length || length), known?.spans ?? []);
    if (!moved && totalOf(owed) < 0.05 && event?.type !== "playing") return;
    moved = false;
    const fields = { chapterId, played: owed.slice(0, spansPerReport), position, length };
    api.post<Watching>(path, fields, { quiet: true, json: true, keepalive: true }).then(learn, () => {});
  }

  function resume(): void {
    if (!known || element.readyState === 0) return;
    element.removeEventListener("loadedmetadata", resume);
    const untouched = element.played.length === 0 || element.currentTime < 1;
    // A video that was left at its end starts over.
    if (!untouched || known.position < 1 || known.position > element.duration - 1) return;
    element.currentTime = known.position;
    onResume(known.position);
  }

  const listeners: [EventTarget, string, (event: Event) => void][] = [
    [element, "loadedmetadata", resume],
    [element, "timeupdate", observe],
    [element, "playing", report],
    [element, "pause", report],
    [document, "visibilitychange", report],
    [window, "pagehide", report],
  ];
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  const timer = setInterval(() => report(), reportSeconds * 1000);
  api.get<Watching>(path, { chapterId }, { quiet: true }).then(
    (reply) => {
      if (stopped) return;
      learn(reply);
      resume();
    },
    () => {},
  );
  if (!element.paused) report();

  return () => {
    stopped = true;
    clearInterval(timer);
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    report();
  };
}
