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

/** A four-pointed star with hollow sides. */
export function star(centre: Point, radius: number): string {
  const at = (distance: number, turns: number): string =>
    pair(pointOnOrbit(faceOn(centre), distance, turns * fullTurn));
  const sides = [1, 2, 3, 4].map((tip) => `Q${at(radius * 0.226, (tip - 0.5) / 4)} ${at(radius, tip / 4)}`);
  return `M${at(radius, 0)}${sides.join("")}Z`;
}
