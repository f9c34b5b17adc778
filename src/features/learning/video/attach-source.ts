import type Hls from "hls.js";
import type { LessonVideo } from "./lesson-video.server";

/** Plays the video in the element until the returned function is called. */
export function attachSource(
  element: HTMLVideoElement,
  { kind, url }: Pick<LessonVideo, "kind" | "url">,
  fail: () => void,
): () => void {
  let hls: Hls | undefined;
  let detached = false;
  let native = kind === "file" || element.canPlayType("application/vnd.apple.mpegurl") !== "";
  let interruptedAt: number | undefined;
  // Chromium sets `paused` before it reports an error, so the learner's wish is kept here.
  let playing = false;

  async function loadWithScript(): Promise<void> {
    const { default: Player } = await import("hls.js");
    if (detached) return;
    if (!Player.isSupported()) return fail();
    // The content policy admits no worker made from a blob, and the subtitles are the chapter's own.
    hls = new Player({
      enableWorker: false,
      renderTextTracksNatively: false,
      subtitleTrackController: undefined,
    });
    hls.on(Player.Events.ERROR, (_, { fatal }) => fatal && recover());
    hls.loadSource(url);
    hls.attachMedia(element);
  }

  function load(): void {
    if (native) element.src = url;
    else loadWithScript().catch(fail);
  }

  function recover(): void {
    const { currentTime, readyState } = element;
    // Twice at one spot is damage, which loading again does not mend.
    const elsewhere = interruptedAt === undefined || Math.abs(currentTime - interruptedAt) > 2;
    if (readyState > 0 && elsewhere) {
      // A signed address has expired, or the network dropped: ask the site again, and carry on from here.
      interruptedAt = currentTime;
      const wasPlaying = playing;
      const carryOn = (): void => {
        element.currentTime = currentTime;
        if (wasPlaying) element.play().catch(() => {});
      };
      element.addEventListener("loadedmetadata", carryOn, { once: true });
    } else if (kind === "hls" && native) {
      // Some browsers claim HLS, and then refuse streams that hls.js plays.
      native = false;
    } else return fail();
    hls?.destroy();
    load();
  }

  const listeners = Object.entries<() => void>({
    error: () => native && recover(),
    play: () => (playing = true),
    pause: () => (playing = false),
  });
  for (const [type, listener] of listeners) element.addEventListener(type, listener);
  load();

  return () => {
    detached = true;
    for (const [type, listener] of listeners) element.removeEventListener(type, listener);
    hls?.destroy();
    element.removeAttribute("src");
    element.load();
  };
}
