import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { WaveProgress } from "~/ui/art/wave-progress";
import { lazyInBrowser } from "~/ui/lazy-in-browser";
import { shareMessages } from "./share-messages";
import type { PlayerProps } from "./player";
import styles from "./video-frame.module.css";
import { studiedPercent } from "./watch-rules";

const Player = lazyInBrowser(async () => (await import("./player")).Player);

/** Holds the player's room, so that the text does not move when its script arrives. */
export function VideoFrame(props: PlayerProps): ReactElement {
  return (
    <div className={styles.frame} data-kind={props.video.kind}>
      <Player key={props.chapterId} {...props} />
    </div>
  );
}

export function WatchedShare({ percent }: { percent: number }): ReactElement {
  const say = useMessages(shareMessages);
  return (
    <>
      {/* It changes every few seconds, and must not be read out over the video. */}
      <span aria-live="off">{say.watchedOf(percent, studiedPercent)}</span>
      <div className={styles.share}>
        <WaveProgress value={percent} label={say.watched} bars={40} />
      </div>
    </>
  );
}
