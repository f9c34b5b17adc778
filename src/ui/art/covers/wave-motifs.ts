import { bell, cycle, faceOn, fullTurn, pointOnOrbit, spread } from "../geometry";
import { bar, circle, polyline } from "../paths";
import { filled, stroked } from "../shape";
import { voice } from "../voice";
import type { CoverStyle, Motif } from "./motif";

/** A curve across the cover. It starts and ends outside, so that its caps never show. */
function curve(heightAt: (x: number) => number): string {
  return polyline(spread(-5, 325, 111).map((x) => ({ x, y: heightAt(x) })));
}

export function ridgesMotif({ random, ground, line }: CoverStyle): Motif {
  const phase = random(0, fullTurn);
  const hills = [
    { x: random(110, 150), height: 36, width: 24, phase },
    { x: random(190, 240), height: 26, width: 30, phase: phase + 2.2 },
  ];
  const shapes = spread(52, 164, 15).flatMap((level, row) => {
    const ridge = curve((x) => {
      const rises = hills.map((hill) => {
        const summit = hill.x + 16 * Math.sin(row * 0.45 + hill.phase);
        return hill.height * (0.6 + 0.4 * Math.sin(row * 0.42 + hill.phase)) * bell(x - summit, hill.width);
      });
      return rises.reduce((y, rise) => y - rise, level - 1.4 * Math.sin(x / 9 + row * 0.7));
    });
    // Each ridge hides what lies behind it.
    return [filled(`${ridge}V180H-5Z`, ground), stroked(ridge, line, 1.1, 0.4 + row * 0.04)];
  });
  return { shapes, starAt: { x: 288, y: 26 } };
}

export function barsMotif({ seed, random, line }: CoverStyle): Motif {
  const lens = { x: random(130, 200), y: 90 };
  const lensRadius = 66;
  const loudness = voice(seed, Math.floor(random(3, 6)));
  const bars = cycle(54).map((time) => {
    const x = 1 + time * 324;
    const reach = 1 + 72 * loudness(time) * (0.35 + 0.65 * bell(x - lens.x, 90));
    return stroked(bar({ x, y: lens.y }, reach), line, 2.2, Math.abs(x - lens.x) < lensRadius ? 1 : 0.5);
  });
  return {
    shapes: [
      stroked(circle(lens, lensRadius), line, 1, 0.4),
      stroked(circle(lens, 104), line, 1, 0.22),
      ...bars,
    ],
    starAt: pointOnOrbit(faceOn(lens), lensRadius, -fullTurn / 8),
  };
}

export function ribbonMotif({ random, line }: CoverStyle): Motif {
  const phase = random(0, fullTurn);
  const waves = random(0.8, 2.7);
  const shapes = spread(62, -33, 20).map((amplitude, thread) => {
    const path = curve((x) => {
      const swell = 0.25 + 0.75 * Math.sin((Math.PI * x) / 320) ** 2;
      return 92 + amplitude * swell * Math.sin((fullTurn * waves * x) / 320 + phase + thread * 0.11);
    });
    return thread === 0 ? stroked(path, line, 1.8) : stroked(path, line, 0.9, 0.85 - thread * 0.025);
  });
  return { shapes, starAt: { x: 282, y: 32 } };
}
