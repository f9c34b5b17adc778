import { useEffect, useState, type ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import type { LessonVideo } from "./lesson-video.server";
import { videoMessages } from "./messages";
import styles from "./player.module.css";
import { speeds } from "./watch-rules";

/** Kept from one chapter to the next. */
let chosenSpeed = 1;

function setSpeed(element: HTMLVideoElement, speed: number): void {
  // Loading a source resets the rate to the default.
  element.defaultPlaybackRate = element.playbackRate = chosenSpeed = speed;
}

const tracksOf = (element: HTMLVideoElement): TextTrack[] =>
  Array.from(element.querySelectorAll("track"), ({ track }) => track);

function showTrack(element: HTMLVideoElement, shown: number): void {
  for (const [index, track] of tracksOf(element).entries())
    track.mode = index === shown ? "showing" : "disabled";
}

interface ControlsProps {
  element: HTMLVideoElement;
  subtitles: LessonVideo["subtitles"];
}

/** Many phones' own controls offer neither speed nor subtitles. Where they do, these follow them. */
export function PlayerControls({ element, subtitles }: ControlsProps): ReactElement {
  const say = useMessages(videoMessages);
  const [state, setState] = useState({ speed: chosenSpeed, track: 0 });

  useEffect(() => {
    function follow(): void {
      const modes = tracksOf(element).map(({ mode }) => mode);
      const track = modes.indexOf("showing");
      // Chromium may switch on the track in its own language as well, on top of the first.
      if (modes.lastIndexOf("showing") !== track) showTrack(element, track);
      setState({ speed: element.playbackRate, track });
    }
    setSpeed(element, chosenSpeed);
    showTrack(element, 0);
    element.addEventListener("ratechange", follow);
    element.textTracks.addEventListener("change", follow);
    return () => {
      element.removeEventListener("ratechange", follow);
      element.textTracks.removeEventListener("change", follow);
    };
  }, [element]);

  return (
    <div className={styles.choices}>
      <label>
        {say.speed}
        <select value={state.speed} onChange={({ target }) => setSpeed(element, Number(target.value))}>
          {[...new Set([...speeds, state.speed])].map((speed) => (
            <option key={speed} value={speed}>
              {say.times(speed)}
            </option>
          ))}
        </select>
      </label>
      {subtitles.length > 0 && (
        <label>
          {say.subtitles}
          <select value={state.track} onChange={({ target }) => showTrack(element, Number(target.value))}>
            {subtitles.map(({ url, label }, index) => (
              <option key={url} value={index}>
                {label}
              </option>
            ))}
            <option value={-1}>{say.off}</option>
          </select>
        </label>
      )}
    </div>
  );
}
