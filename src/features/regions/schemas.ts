import { z } from "zod";

const fields = {
  citycode: z.union([z.string(), z.array(z.never())]).describe("The telephone area code, or an empty list"),
  adcode: z.string().describe("Six digits. A street has its city's."),
  name: z.string(),
  pinyin: z.string().describe("Toneless syllables between spaces, with v for ü"),
  center: z.string().describe("longitude,latitude in WGS 84, or empty"),
  level: z.enum(["province", "city", "district", "street"]),
};

// Spelled out level by level: a recursive schema would refer to itself where the API description cannot follow.
const above = <Child extends z.ZodType>(child: Child) => z.object({ ...fields, districts: z.array(child) });
export const regionTree = z.array(above(above(above(z.never()))));

export interface Region extends z.output<z.ZodObject<typeof fields>> {
  districts: Region[];
}
