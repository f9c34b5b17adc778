import type { Size } from "./geometry";

/** A filled or stroked path. Strokes have round caps and joins. */
export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
}

export function filled(path: string, fill: string): Shape {
  return { path, fill };
}

export function stroked(path: string, stroke: string, strokeWidth = 1, opacity = 1): Shape {
  return { path, stroke, strokeWidth, opacity };
}

function svgElement({ path, fill, stroke, strokeWidth = 1, opacity = 1 }: Shape): string {
  const attributes = [
    `d="${path}"`,
    fill && `fill="${fill}"`,
    stroke && `stroke="${stroke}" stroke-width="${+strokeWidth.toFixed(2)}"`,
    // Unlike `opacity`, these need no layer of their own.
    opacity < 1 && `${stroke ? "stroke" : "fill"}-opacity="${+opacity.toFixed(2)}"`,
  ];
  return `<path ${attributes.filter(Boolean).join(" ")}/>`;
}

/** A standalone document of shapes, or of elements that are already markup. */
export function svgDocument({ width, height }: Size, content: (Shape | string)[]): string {
  const elements = content.map((item) => (typeof item === "string" ? item : svgElement(item)));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    ` fill="none" stroke-linecap="round" stroke-linejoin="round">${elements.join("")}</svg>`
  );
}
