import type { Point } from "../geometry";
import type { Random } from "../random";
import type { Shape } from "../shape";

export interface CoverStyle {
  seed: string;
  random: Random;
  ground: string;
  line: string;
  onDark: boolean;
}

/** A family's picture on the 320 × 180 cover, and the place that it leaves for the star. */
export interface Motif {
  shapes: Shape[];
  starAt: Point;
}
