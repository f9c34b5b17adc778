import { pointOnOrbit, type Size } from "./geometry";
import { heroLabelPositions } from "./hero-labels";
import { palette } from "./palette";
import { circle, polyline, star } from "./paths";
import { planetShapes, type Planet } from "./planet";
import { filled, stroked, svgDocument, type Shape } from "./shape";

const size: Size = { width: 680, height: 540 };
const outerOrbit = 342;

const planet: Planet = {
  plane: { centre: { x: 345, y: 268 }, flattening: 0.27, tilt: -0.33 },
  radius: 172,
  lines: 68,
  onDark: false,
  ring: { seed: "ai-college", radius: 272, bars: 81, barWidth: 2.4, reach: 50 },
  orbits: [310, outerOrbit],
  colours: { ground: palette.paper, globe: palette.primary, ring: palette.ink, orbit: "#BDBFC4" },
};

/** A line from the outer orbit to just past its label, which the page sets 10 px to the right of it. */
function leader(angle: number, label: { top: number }): Shape[] {
  const start = pointOnOrbit(planet.plane, outerOrbit, angle);
  const labelY = (label.top / 100) * size.height;
  const end = { x: start.x, y: labelY + 6 * Math.sign(labelY - start.y) };
  return [
    stroked(polyline([start, end]), palette.ink),
    { ...stroked(circle(start, 4.5), palette.ink, 1.5), fill: palette.paper },
  ];
}

function planetWithStar(): Shape[] {
  const place = pointOnOrbit(planet.plane, outerOrbit, 3.92);
  return [
    ...planetShapes(planet),
    filled(circle(place, 15), palette.paper),
    filled(star(place, 17), palette.goldOnLight),
  ];
}

export function drawPlainHero(): string {
  return svgDocument(size, planetWithStar());
}

export function drawHero(): string {
  const { listen, think, speak } = heroLabelPositions;
  return svgDocument(size, [
    ...planetWithStar(),
    ...leader(2.55, listen),
    ...leader(0.9, think),
    ...leader(5.5, speak),
  ]);
}
