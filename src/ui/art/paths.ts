import { faceOn, fullTurn, pointOnOrbit, type OrbitPlane, type Point, type Size } from "./geometry";

// Each function returns SVG path data, which the certificate's PDF can draw as well.

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

/** Relative steps compress far better than positions. Rounding comes first, so that no error adds up. */
export function polyline(points: Point[]): string {
  const snapped = points.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) }));
  const commands = snapped.map((point, index) => {
    const previous = snapped[index - 1];
    return previous ? `l${pair({ x: point.x - previous.x, y: point.y - previous.y })}` : `M${pair(point)}`;
  });
  return commands.join("");
}

export function polygon(points: Point[]): string {
  return `${polyline(points)}Z`;
}

export function rectangle({ x, y, width, height }: Point & Size): string {
  return `M${pair({ x, y })}H${rounded(x + width)}V${rounded(y + height)}H${rounded(x)}Z`;
}

/** One bar of a waveform, reaching the same distance above and below its middle. */
export function bar(middle: Point, reach: number): string {
  return `M${pair({ x: middle.x, y: middle.y - reach })}v${rounded(2 * reach)}`;
}

/** Part of an orbit, clockwise. It goes in quarters, because rounding visibly shifts a half-ellipse arc. */
export function arc(plane: OrbitPlane, radius: number, from: number, to: number): string {
  const pieces = Math.ceil((to - from) / (fullTurn / 4));
  const ellipse = `${pair({ x: radius, y: radius * plane.flattening })} ${rounded((plane.tilt * 360) / fullTurn)}`;
  let path = `M${pair(pointOnOrbit(plane, radius, from))}`;
  for (let piece = 1; piece <= pieces; piece++) {
    path += `A${ellipse} 0 1 ${pair(pointOnOrbit(plane, radius, from + ((to - from) * piece) / pieces))}`;
  }
  return path;
}

export function orbit(plane: OrbitPlane, radius: number): string {
  return `${arc(plane, radius, 0, fullTurn)}Z`;
}

export function circle(centre: Point, radius: number): string {
  return orbit(faceOn(centre), radius);
}

/** A four-pointed star with hollow sides. They are cubic, since PDFKit distorts quadratic curves. */
export function star(centre: Point, radius: number): string {
  const at = (distance: number, tip: number): string =>
    pair(pointOnOrbit(faceOn(centre), distance * radius, (tip * fullTurn) / 4));
  const sides = [1, 2, 3, 4].map((tip) => `C${at(0.453, tip - 0.85)} ${at(0.453, tip - 0.15)} ${at(1, tip)}`);
  return `M${at(1, 0)}${sides.join("")}Z`;
}

/** A smooth closed curve through `segments` points of a function that repeats with each whole turn. */
export function smoothLoop(pointAt: (turn: number) => Point, segments: number): string {
  // A handle follows the tangent, for a third of a segment.
  const handle = (segment: number, direction: 1 | -1): string => {
    const point = pointAt(segment / segments);
    const nudged = pointAt((segment + direction / 3000) / segments);
    return pair({ x: point.x + (nudged.x - point.x) * 1000, y: point.y + (nudged.y - point.y) * 1000 });
  };
  const curves = Array.from(
    { length: segments },
    (_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${pair(pointAt((index + 1) / segments))}`,
  );
  return `M${pair(pointAt(0))}${curves.join("")}Z`;
}
