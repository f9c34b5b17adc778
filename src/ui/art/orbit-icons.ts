import { cycle, fullTurn, pointOnOrbit, type OrbitPlane } from "./geometry";
import { palette } from "./palette";
import { bar, circle, orbit, star } from "./paths";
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
