import { expect, it } from "vitest";
import { isPlace } from "./is-place.server";

it.each([
  "安徽省,合肥市,蜀山区",
  "北京市,北京城区,海淀区",
  "广东省,东莞市,虎门镇",
  "香港特别行政区,湾仔区",
  "台湾省",
])("accepts %s", async (location) => expect(await isPlace(location)).toBe(true));

it.each([
  "",
  "安徽省",
  "安徽省,合肥市",
  "安徽省,芜湖市,蜀山区",
  "安徽省,合肥市,蜀山区,",
  "安徽,合肥,蜀山",
  "台湾省,台北市",
])("refuses '%s'", async (location) => expect(await isPlace(location)).toBe(false));
