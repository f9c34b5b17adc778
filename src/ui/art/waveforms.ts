import { spread, type Size } from "./geometry";
import { palette } from "./palette";
import { bar, circle } from "./paths";
import { stroked, svgDocument } from "./shape";
import { topicColours } from "./topic-colour";
import { voice, type Voice } from "./voice";

/** A row of bars from edge to edge, whose loudest just fills the height when `volume` is 1. */
function waveformBars(size: Size, count: number, loudness: Voice, volume = 1): string[] {
  const margin = 1.5;
  const levels = spread(0, 1, count).map((time) => ({ time, level: loudness(time) }));
  const scale = (volume * (size.height / 2 - margin - 0.3)) / Math.max(...levels.map(({ level }) => level));
  return levels.map(({ time, level }) =>
    bar({ x: margin + time * (size.width - 2 * margin), y: size.height / 2 }, 0.3 + level * scale),
  );
}

/** One of four strips that stand in a row and grow louder. Each fades at both ends, so they join. */
export function drawStep(step: 1 | 2 | 3 | 4): string {
  const size = { width: 265, height: 56 };
  const speech = voice(`step-${step}`, 3);
  const faded: Voice = (time) => speech(time) * Math.sin(Math.PI * time) ** 0.6;
  const bars = waveformBars(size, 45, faded, 0.2 + (0.8 * (step - 1)) / 3);
  return svgDocument(size, [stroked(bars.join(""), step === 4 ? palette.goldOnLight : palette.primary, 2)]);
}

/** Six syllables, one in each topic's colour. */
export function drawSpectrum(): string {
  const size = { width: 528, height: 88 };
  const colours = [...topicColours.values()];
  const barsPerColour = 13;
  const stresses = [0.55, 0.6, 1, 0.68, 0.58, 0.76];
  const syllables: Voice = (time) => {
    const position = time * colours.length;
    const swell = Math.abs(Math.sin(Math.PI * position)) ** 1.3;
    const tremor = 0.74 + 0.15 * Math.sin(time * 127) + 0.11 * Math.sin(time * 271 + 1);
    return 0.015 + swell * tremor * (stresses[Math.floor(position)] ?? 0);
  };
  const bars = waveformBars(size, colours.length * barsPerColour, syllables);
  return svgDocument(
    size,
    colours.map((colour, index) =>
      stroked(bars.slice(index * barsPerColour, (index + 1) * barsPerColour).join(""), colour, 2.4),
    ),
  );
}

/** A voice that meets a cross and goes flat. */
export function drawError(): string {
  const middle = { x: 94, y: 22 };
  const reaches = [6.5, 2.5, 2.5, 6.5, 15.5, 9.5, 4.5, 1.5, 1.5, 5, 7.5, 3, 2];
  const speech = reaches.map((reach, index) => bar({ x: 2 + index * 5.6, y: middle.y }, reach));
  const silence = reaches.map((_, index) => bar({ x: 186 - index * 5.6, y: middle.y }, 0.2));
  return svgDocument({ width: 188, height: 44 }, [
    stroked([...speech, ...silence].join(""), palette.grey, 2),
    stroked(`${circle(middle, 10.5)}m-14 -3.5l7 7m0 -7l-7 7`, palette.error, 1.8),
  ]);
}
