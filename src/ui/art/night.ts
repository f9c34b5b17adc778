import { pointOnOrbit, type OrbitPlane } from "./geometry";
import { palette } from "./palette";
import { arc, star } from "./paths";
import { planetShapes, type Planet } from "./planet";
import { filled, stroked, svgDocument, type Shape } from "./shape";

const planet: Planet = {
  plane: { centre: { x: 450, y: 305 }, flattening: 0.3, tilt: -0.36 },
  radius: 178,
  lines: 62,
  onDark: true,
  ring: { seed: "star-ring", radius: 274, bars: 81, barWidth: 2.4, reach: 48 },
  orbits: [312, 344, 376, 408],
  colours: { ground: palette.ink, globe: palette.blueOnNight, ring: palette.gold, orbit: "#36446B" },
};

const stars = [
  { radius: 376, angle: 3.82 },
  { radius: 344, angle: 5.6 },
  { radius: 376, angle: 0.86 },
  { radius: 408, angle: 2.42 },
];

const size = { width: 860, height: 600 };

/** The light that a star leaves behind it on its orbit. */
export function starTrail(plane: OrbitPlane, radius: number, angle: number): Shape {
  return stroked(arc(plane, radius, angle - 0.3, angle), "#C9D5FF", 1.2, 0.8);
}

/** The planet for an ink band, with four stars that trail light along their orbits. */
export function drawNight(): string {
  return svgDocument(size, [
    ...planetShapes(planet),
    ...stars.flatMap(({ radius, angle }) => [
      starTrail(planet.plane, radius, angle),
      filled(star(pointOnOrbit(planet.plane, radius, angle), 11), palette.gold),
    ]),
  ]);
}

/** The same with only the trails: the page sets a label where each of them ends. */
export function drawNightOrbits(): string {
  const trails = stars.map(({ radius, angle }) => starTrail(planet.plane, radius, angle));
  return svgDocument(size, [...planetShapes(planet), ...trails]);
}
