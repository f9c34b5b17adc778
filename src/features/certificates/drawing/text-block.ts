import type { Size } from "~/ui/art/geometry";
import type { Box, TextRun } from "./drawing";
import { visibleText } from "./fonts";
import { needsFallbackAlphabet, setLine, splitCharacters, widthInEms, type TextStyle } from "./text-line";
import { splitWords, wrapEvenly, wrapWords, type Word } from "./wrap-text";

/** Text broken into lines, at the size at which it fits. */
export interface TextBlock extends Size {
  lines: string[];
  style: TextStyle;
}

const lineHeight = 1.35;
/** In ems, from the middle of a Chinese character down to the baseline. */
const baselineDrop = 0.38;
/** Text shrinks to this share of its size before it takes a second line. */
const shrinkBeforeWrap = 0.65;
/** A word shrinks to this share before it is broken across lines. */
const shrinkBeforeBreak = 0.4;

function lineWidthInEms(line: string, style: TextStyle): number {
  return widthInEms(line, style) - (style.tracking ?? 0);
}

function wrapToFit(text: string, style: TextStyle, room: Size): string[] {
  const measure = (piece: string): Word => ({ text: piece, width: widthInEms(piece, style) });
  const longestWord = room.width / (style.size * shrinkBeforeBreak);
  const words = splitWords(text)
    .map(measure)
    .flatMap((word) => (word.width > longestWord ? splitCharacters(word.text).map(measure) : [word]));
  for (let size = style.size * shrinkBeforeWrap; ; size *= 0.97) {
    const lineCount = wrapWords(words, room.width / size).length;
    if (lineCount * size * lineHeight <= room.height) return wrapEvenly(words, room.width / size);
  }
}

/** Shrinks the text, then wraps it, then shrinks it further. Nothing is ever cut off. */
export function fitText(source: string, wanted: TextStyle, room: Size): TextBlock {
  const text = visibleText(source);
  const style = { ...wanted, fallbackAlphabet: needsFallbackAlphabet(text, wanted.weight) };
  const fitsOneLine = lineWidthInEms(text, style) * style.size * shrinkBeforeWrap <= room.width;
  const lines = fitsOneLine ? [text] : wrapToFit(text, style, room);
  const widest = Math.max(0.01, ...lines.map((line) => lineWidthInEms(line, style)));
  const size = Math.min(style.size, room.width / widest, room.height / (lines.length * lineHeight));
  return { lines, style: { ...style, size }, width: widest * size, height: lines.length * size * lineHeight };
}

export type Alignment = "left" | "centre" | "right";

/** Sets a block in the vertical middle of a box. */
export function placeBlock(
  { lines, style, height }: TextBlock,
  box: Box,
  align: Alignment = "left",
): TextRun[] {
  const top = box.y + (box.height - height) / 2;
  return lines.flatMap((line, index) => {
    const slack = box.width - lineWidthInEms(line, style) * style.size;
    return setLine(line, style, {
      x: box.x + { left: 0, centre: slack / 2, right: slack }[align],
      y: top + ((index + 0.5) * lineHeight + baselineDrop) * style.size,
    });
  });
}

export function setText(text: string, style: TextStyle, box: Box, align: Alignment = "left"): TextRun[] {
  return placeBlock(fitText(text, style, box), box, align);
}
