import type { Font } from "fontkit";
import type { Point } from "~/ui/art/geometry";
import type { TextRun } from "./drawing";
import { fontFor, serifFont, type Weight } from "./fonts";

export interface TextStyle {
  size: number;
  weight: Weight;
  colour: string;
  /** Letter spacing, in ems. */
  tracking?: number;
  /** Sets every alphabetic letter in the fallback font, even those that the serif has. */
  fallbackAlphabet?: boolean;
}

interface FontSpan {
  text: string;
  font: Font;
}

/** Letters, each with any accents that follow it. */
export function splitCharacters(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

const alphabetic = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

/** One borrowed Chinese character blends in, but Ėglė in two typefaces looks like a misprint. */
export function needsFallbackAlphabet(text: string, weight: Weight): boolean {
  return splitCharacters(text).some(
    (character) => alphabetic.test(character) && fontFor(character, weight) !== serifFont(weight),
  );
}

function splitByFont(line: string, { weight, fallbackAlphabet }: TextStyle): FontSpan[] {
  const spans: FontSpan[] = [];
  for (const character of splitCharacters(line)) {
    // An accent stays in its letter's font, unless no one font has both.
    for (const text of fontFor(character, weight) ? [character] : [...character]) {
      const font = fontFor(text, weight, fallbackAlphabet && alphabetic.test(character)) ?? serifFont(weight);
      const last = spans.at(-1);
      if (last?.font === font) last.text += text;
      else spans.push({ text, font });
    }
  }
  return spans;
}

function advanceInEms({ text, font }: FontSpan, tracking = 0): number {
  const { advanceWidth, glyphs } = font.layout(text);
  return advanceWidth / font.unitsPerEm + glyphs.length * tracking;
}

/** The text's width at a font size of 1, with the letter spacing after its last glyph. */
export function widthInEms(text: string, style: TextStyle): number {
  return splitByFont(text, style).reduce((width, span) => width + advanceInEms(span, style.tracking), 0);
}

/** One line from the start of its baseline, as a run for each change of font. */
export function setLine(line: string, style: TextStyle, start: Point): TextRun[] {
  const { size, weight, colour, tracking = 0 } = style;
  let x = start.x;
  return splitByFont(line, style).map((span) => {
    const embolden = weight === "bold" && span.font !== serifFont("bold") ? size * 0.03 : 0;
    const run = { ...span, x, y: start.y, size, colour, letterSpacing: tracking * size, embolden };
    x += advanceInEms(span, tracking) * size;
    return run;
  });
}
