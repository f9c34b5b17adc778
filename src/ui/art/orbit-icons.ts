import { cycle, fullTurn, pointOnOrbit, type OrbitPlane } from "./geometry";
import { palette } from "./palette";
import { arc, bar, circle, orbit, star } from "./paths";
import { filled, stroked, svgDocument } from "./shape";

/** A small planet with as many of its three orbits lit as the level. */
export function drawLevel(level: 1 | 2 | 3): string {
  const plane: OrbitPlane = { centre: { x: 24, y: 24 }, flattening: 0.42, tilt: -0.45 };
  return svgDocument({ width: 48, height: 48 }, [
    ...[13, 18, 23].map((radius, index) =>
      stroked(orbit(plane, radius), index < level ? palette.primary : "#D5D6DA", 1.1),
    ),
    { ...stroked(circle({ x: 24, y: 23 }, 6.5), palette.white, 1.5), fill: palette.primary },
  ]);
}

/** A dotted orbit around nothing. */
export function drawEmpty(): string {
  const plane: OrbitPlane = { centre: { x: 80, y: 46 }, flattening: 0.4, tilt: -0.3 };
  const dots = cycle(56).map((turn) => bar(pointOnOrbit(plane, 68, turn * fullTurn), 0.1));
  return svgDocument({ width: 160, height: 88 }, [
    stroked(dots.join(""), palette.grey, 1.5),
    stroked(orbit(plane, 44), "#B9C5EE", 1.2),
    filled(star(pointOnOrbit(plane, 68, 5.5), 9), palette.goldOnLight),
  ]);
}

/** Where each halo has its star: always clear of the icon, and never where its neighbour's is. */
export const haloStarAngles = [5.55, 2.3, 0.4, 3.3, 6, 1.85];

/** An orbit with one star, to lie behind a 32 px icon in its middle. */
export function drawHalo(starAngle: number): string {
  const plane: OrbitPlane = { centre: { x: 40, y: 28 }, flattening: 0.5, tilt: -0.42 };
  const radius = 37;
  return svgDocument({ width: 80, height: 56 }, [
    // The line breaks around the star instead of being painted over, so the halo suits any light ground.
    stroked(arc(plane, radius, starAngle + 0.25, starAngle + fullTurn - 0.25), "#B9C5EE"),
    filled(star(pointOnOrbit(plane, radius, starAngle), 5.5), palette.goldOnLight),
  ]);
}
