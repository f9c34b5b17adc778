import type { Box } from "./drawing";

/** A4 landscape, in the units of the whole layout. */
export const page: Box = { x: 0, y: 0, width: 1280, height: 905 };

export const frame: Box = { x: 36, y: 36, width: 1208, height: 833 };

/** The dark band that carries the seal. */
export const band: Box = { x: 856, y: 36, width: 388, height: 833 };

/** Where all the other words go. */
export const column: Box = { x: 108, y: 88, width: 680, height: 740 };

export const logoBox: Box = { x: column.x, y: 98, width: 42, height: 42 };

export const footerRule = 679.5;

export const qrBox: Box = { x: 684, y: 708, width: 104, height: 104 };
