import { spread, tilted, type OrbitPlane, type Point } from "./geometry";
import { polygon } from "./paths";

export interface Globe {
  plane: OrbitPlane;
  radius: number;
  /** How many lines of latitude engrave it. */
  lines: number;
  /** Light lines on a dark ground thicken in the light; dark lines on a light one thicken in the shade. */
  onDark: boolean;
}

/** A point of the unit sphere as the viewer sees it. */
interface Surface {
  right: number;
  up: number;
  near: number;
}

function surfaceAt(latitude: number, longitude: number, lean: number): Surface {
  const height = Math.sin(latitude);
  const depth = Math.cos(latitude) * Math.cos(longitude);
  return {
    right: Math.cos(latitude) * Math.sin(longitude),
    up: height * Math.cos(lean) - depth * Math.sin(lean),
    near: height * Math.sin(lean) + depth * Math.cos(lean),
  };
}

/** The share of the gap between two latitudes that the line covers, under a light from the upper left. */
function coverage({ right, up, near }: Surface, onDark: boolean): number {
  const light = Math.max(0, -0.55 * right + 0.5 * up + 0.67 * near);
  return onDark ? 0.16 + 0.6 * light ** 1.8 : 0.9 - 0.8 * light ** 1.1;
}

function engravedLine({ plane, radius, lines, onDark }: Globe, latitude: number): string {
  const lean = Math.asin(plane.flattening);
  // The longitude at which this latitude passes behind the globe: π near the pole, which is seen whole.
  const horizon = Math.acos(Math.min(1, Math.max(-1, -Math.tan(latitude) * Math.tan(lean))));
  if (horizon === 0) return "";

  const samples = 12 + Math.ceil(horizon * Math.sqrt(radius * Math.cos(latitude)) * 1.4);
  const edge = (side: 1 | -1): Point[] =>
    spread(-horizon * side, horizon * side, samples).map((longitude) => {
      const halfWidth = (coverage(surfaceAt(latitude, longitude, lean), onDark) * Math.PI) / lines / 2;
      const { right, up } = surfaceAt(latitude + side * halfWidth, longitude, lean);
      return tilted(plane, { x: right * radius, y: -up * radius });
    });
  return polygon([...edge(1), ...edge(-1)]);
}

/** A path to fill: a sphere shaded as on a banknote, by the thickness of its lines alone. */
export function engraveGlobe(globe: Globe): string {
  const latitudes = spread(-Math.PI / 2, Math.PI / 2, globe.lines + 1).slice(1, -1);
  return latitudes.map((latitude) => engravedLine(globe, latitude)).join("");
}
