import type { Path } from "fontkit";
import type { TextRun } from "./drawing";

/** Each glyph of a run as a path in the page's units. */
export function glyphOutlines(run: TextRun): Path[] {
  const { glyphs, positions } = run.font.layout(run.text);
  const scale = run.size / run.font.unitsPerEm;
  let pen = run.x;
  return glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    // A font's y axis points up, and the page's down.
    const outline = glyph.path.transform(scale, 0, 0, -scale, pen + xOffset * scale, run.y - yOffset * scale);
    pen += xAdvance * scale + run.letterSpacing;
    return outline;
  });
}
