import { orbitsMotif, planetMotif, radialBarsMotif } from "./covers/round-motifs";
import { barsMotif, ribbonMotif, ridgesMotif } from "./covers/wave-motifs";
import { fnv1a } from "./hash";
import { blend, palette } from "./palette";
import { circle, rectangle, star } from "./paths";
import { seededRandom } from "./random";
import { filled, svgDocument } from "./shape";

const size = { width: 320, height: 180 };

// The hash indexes this list, so reordering it changes every cover.
const families = [planetMotif, ridgesMotif, orbitsMotif, barsMotif, ribbonMotif, radialBarsMotif];

/** A standalone SVG that depends only on its arguments. A colour that is not `#rrggbb` gives the primary. */
export function drawCover(slug: string, colour: string): string {
  const topic = /^#[0-9a-f]{6}$/i.test(colour) ? colour : palette.primary;
  const hash = fnv1a(slug);
  const onDark = (hash >>> 8) % 3 !== 0;
  const ground = onDark ? topic : blend(topic, palette.white, 0.12);
  const line = onDark ? palette.white : topic;

  const family = families[hash % families.length] ?? planetMotif;
  const { shapes, starAt } = family({ seed: slug, random: seededRandom(slug), ground, line, onDark });
  return svgDocument(size, [
    filled(rectangle({ x: 0, y: 0, ...size }), ground),
    ...shapes,
    filled(circle(starAt, 7), ground),
    filled(star(starAt, 8), onDark ? palette.gold : palette.goldOnLight),
  ]);
}
