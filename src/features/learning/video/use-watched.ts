import { useState } from "react";
import type { StandingState } from "../use-standing";
import { studiedPercent } from "./watch-rules";

/** The share of the open chapter's video that is credited. Once it is enough, the standing shows the chapter studied. */
export function useWatched(
  chapter: { id: string; studied: boolean },
  change: StandingState["change"],
): [percent: number, show: (percent: number) => void] {
  const [shares, setShares] = useState<Record<string, number>>({});
  function show(percent: number): void {
    setShares((known) => ({ ...known, [chapter.id]: percent }));
    if (percent >= studiedPercent && !chapter.studied)
      change("chapter-study", { chapterId: chapter.id }).catch(() => {});
  }
  return [shares[chapter.id] ?? 0, show];
}
