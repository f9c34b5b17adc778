import { readRegions } from "./read-regions.server";

/** Whether comma text of names, such as 安徽省,合肥市,蜀山区, leads from a province to the table's very end. */
export async function isPlace(location: string): Promise<boolean> {
  let choices = await readRegions();
  for (const name of location.split(",")) {
    const region = choices.find((choice) => choice.name === name);
    if (!region) return false;
    choices = region.districts;
  }
  return choices.length === 0;
}
