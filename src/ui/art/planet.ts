import { fullTurn, pointOnOrbit, spread, type OrbitPlane } from "./geometry";
import { engraveGlobe, type Globe } from "./globe";
import { arc, bar, circle, orbit } from "./paths";
import { filled, stroked, type Shape } from "./shape";
import { voice } from "./voice";

interface VoiceRing {
  seed: string;
  radius: number;
  /** On each of the near and the far side. */
  bars: number;
  barWidth: number;
  reach: number;
}

export interface Planet extends Globe {
  ring: VoiceRing;
  orbits: number[];
  colours: { ground: string; globe: string; ring: string; orbit: string };
}

function ringBars(plane: OrbitPlane, ring: VoiceRing, side: "near" | "far"): string {
  const loudness = voice(ring.seed, 9);
  const rightmost = Math.atan2(-plane.flattening * Math.sin(plane.tilt), Math.cos(plane.tilt));
  const [direction, scale] = side === "near" ? [1, 1] : [-1, 0.5];
  // Bars are spaced evenly across the page. Even angles would crowd them at the ring's two ends.
  const bars = spread(-1, 1, ring.bars).map((across) => {
    const foot = pointOnOrbit(plane, ring.radius, rightmost + direction * Math.acos(across));
    const taper = (1 - across ** 2) ** 0.75;
    return bar(foot, 0.4 + ring.reach * scale * taper * (0.1 + loudness((direction * (across + 1)) / 4)));
  });
  return bars.join("");
}

/** The site's motif, from back to front: an engraved globe inside a ring of waveform bars. */
export function planetShapes(planet: Planet): Shape[] {
  const { plane, ring, colours } = planet;
  const halfOrbits = (from: number, to: number): Shape =>
    stroked(planet.orbits.map((radius) => arc(plane, radius, from, to)).join(""), colours.orbit);
  const nearBars = ringBars(plane, ring, "near");
  return [
    halfOrbits(Math.PI, fullTurn),
    stroked(orbit(plane, ring.radius), colours.ring, 0.8, 0.45),
    stroked(ringBars(plane, ring, "far"), colours.ring, ring.barWidth * 0.65, 0.5),
    filled(circle(plane.centre, planet.radius + 3), colours.ground),
    filled(engraveGlobe(planet), colours.globe),
    halfOrbits(0, Math.PI),
    // A margin of the ground's colour lifts the near bars off the engraving.
    stroked(nearBars, colours.ground, ring.barWidth * 4.2),
    stroked(nearBars, colours.ring, ring.barWidth),
  ];
}
