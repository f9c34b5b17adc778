import { pointOnOrbit, spread, type OrbitPlane } from "./geometry";
import { starTrail } from "./night";
import { palette } from "./palette";
import { orbit, star } from "./paths";
import { filled, stroked, svgDocument } from "./shape";

const plane: OrbitPlane = { centre: { x: 640, y: 200 }, flattening: 0.36, tilt: -0.26 };

// All on the left, since a card may cover the right third.
const stars = [
  { radius: 300, angle: 3.62, size: 11 },
  { radius: 440, angle: 3.02, size: 14 },
  { radius: 370, angle: 2.42, size: 10 },
  { radius: 230, angle: 2.3, size: 10 },
];

/** Wide orbits for the right end of an ink band. They run off the top, the bottom and the right. */
export function drawOrbitField(): string {
  const orbits = spread(160, 510, 6).map((radius) => orbit(plane, radius));
  return svgDocument({ width: 900, height: 370 }, [
    stroked(orbits.join(""), "#2C3A61"),
    ...stars.flatMap(({ radius, angle, size }) => [
      starTrail(plane, radius, angle),
      filled(star(pointOnOrbit(plane, radius, angle), size), palette.gold),
    ]),
  ]);
}
