import { parse } from "csv-parse/sync";
import type { Region } from "./schemas";

type Row = Omit<Region, "citycode" | "districts"> & { depth: string; citycode: string };

let provinces: Promise<Region[]> | undefined;

async function buildTree(): Promise<Region[]> {
  const { default: table } = await import("./regions.csv?raw");
  const top: Region[] = [];
  // Rows are in reading order, so each belongs to the last row one step shallower.
  const openLists = [top];
  for (const { depth, citycode, ...fields } of parse<Row>(table, { columns: true })) {
    const region: Region = { ...fields, citycode: citycode || [], districts: [] };
    openLists[Number(depth)]?.push(region);
    openLists[Number(depth) + 1] = region.districts;
  }
  return top;
}

/** The provinces and all beneath them, read when first wanted. */
export function readRegions(): Promise<Region[]> {
  return (provinces ??= buildTree());
}
