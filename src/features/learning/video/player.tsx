import { useEffect, useEffectEvent, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { ErrorState } from "~/ui/states";
import { attachSource } from "./attach-source";
import type { LessonVideo } from "./lesson-video.server";
import { videoMessages } from "./messages";
import { PlayerControls } from "./player-controls";
import styles from "./player.module.css";
import type { Watching } from "./schemas";
import { trackWatching } from "./track-watching";
import { useFreshPolicy } from "./use-fresh-policy";

export interface PlayerProps {
  video: LessonVideo;
  slug: string;
  chapterId: string;
  /** Whether the reader's progress is kept. */
  tracked: boolean;
  onWatched: (percent: number) => void;
}

function formatPosition(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(seconds < 3600 ? 14 : 11, 19);
}

function OwnPlayer({ video, slug, chapterId, tracked, onWatched }: PlayerProps): ReactElement {
  const say = useMessages(videoMessages);
  const { kind, url, subtitles } = video;
  const [element, setElement] = useState<HTMLVideoElement | null>(null);
  const [failed, setFailed] = useState(false);
  const [resumedAt, setResumedAt] = useState<number>();
  const onWatching = useEffectEvent(({ percent }: Watching) => onWatched(percent));

  useEffect(() => {
    if (!element || !tracked) return;
    return trackWatching(element, { slug, chapterId, onWatching, onResume: setResumedAt });
  }, [element, tracked, slug, chapterId]);
  useEffect(() => {
    if (element) return attachSource(element, { kind, url }, () => setFailed(true));
  }, [element, kind, url]);

  if (failed) {
    return (
      <div className={styles.failure}>
        <ErrorState title={say.failed} reason={say.failedReason} retry={() => location.reload()} />
      </div>
    );
  }
  return (
    <>
      <video
        ref={setElement}
        className={styles.screen}
        aria-label={say.video}
        controls
        playsInline
        preload="metadata"
        onPause={() => setResumedAt(undefined)}
      >
        {subtitles.map(({ url, label, language }) => (
          <track key={url} kind="subtitles" src={url} label={label} srcLang={language ?? undefined} />
        ))}
      </video>
      <div className={styles.bar}>
        {element && <PlayerControls element={element} subtitles={subtitles} />}
        <span role="status">{resumedAt !== undefined && say.resumed(formatPosition(resumedAt))}</span>
      </div>
    </>
  );
}

export function Player(props: PlayerProps): ReactElement {
  const say = useMessages(videoMessages);
  useFreshPolicy(props.video.url);
  if (props.video.kind !== "bilibili") return <OwnPlayer {...props} />;
  return (
    <iframe
      className={styles.screen}
      title={say.video}
      src={props.video.url}
      // It may open Bilibili in a new tab, but not take this one there.
      sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      allowFullScreen
    />
  );
}
