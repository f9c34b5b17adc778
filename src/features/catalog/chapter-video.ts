export interface Subtitles {
  /** A stored WebVTT file. */
  key: string;
  label: string;
  language: string | null;
}

/** `seconds` is measured for a file, and the author's word, if any, for a stream. */
export type ChapterVideo =
  | { kind: "file"; key: string; seconds: number; subtitles: Subtitles[] }
  | { kind: "hls"; url: string; origins: string[]; seconds: number | null; subtitles: Subtitles[] }
  | { kind: "bilibili"; url: string };

/** A video that the site's own player shows, so that what is watched of it can be counted. */
export type PlayedVideo = Exclude<ChapterVideo, { kind: "bilibili" }>;

export function isPlayedHere(video: ChapterVideo | null): video is PlayedVideo {
  return video !== null && video.kind !== "bilibili";
}
