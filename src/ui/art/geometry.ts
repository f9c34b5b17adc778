export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The plane that orbits lie in, seen at a slant. Angles from 0 to π are on the side near the viewer. */
export interface OrbitPlane {
  centre: Point;
  /** An orbit's short axis over its long one: 1 is a circle seen face on. */
  flattening: number;
  /** Radians, clockwise. */
  tilt: number;
}

export const fullTurn = 2 * Math.PI;

export function faceOn(centre: Point): OrbitPlane {
  return { centre, flattening: 1, tilt: 0 };
}

/** Where an offset from the plane's centre lands once the plane is tilted. */
export function tilted({ centre, tilt }: OrbitPlane, { x, y }: Point): Point {
  return {
    x: centre.x + x * Math.cos(tilt) - y * Math.sin(tilt),
    y: centre.y + x * Math.sin(tilt) + y * Math.cos(tilt),
  };
}

export function pointOnOrbit(plane: OrbitPlane, radius: number, angle: number): Point {
  return tilted(plane, { x: radius * Math.cos(angle), y: radius * plane.flattening * Math.sin(angle) });
}

/** `count` evenly spaced numbers, with both ends included. */
export function spread(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
}

/** `count` evenly spaced fractions of a cycle: 0 is included and 1, which is the same place, is not. */
export function cycle(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index / count);
}

/** A bell curve that is 1 at no distance and about a third at `width`. */
export function bell(distance: number, width: number): number {
  return Math.exp(-((distance / width) ** 2));
}
