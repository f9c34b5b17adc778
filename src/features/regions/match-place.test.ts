import { expect, it } from "vitest";
import { matchesPlace, normaliseSearch, rankPlace } from "./match-place";
import { readRegions } from "./read-regions.server";

const pathsUnder = (regions) =>
  regions.flatMap((region) =>
    region.districts.length > 0 ? pathsUnder(region.districts).map((rest) => [region, ...rest]) : [[region]],
  );
const paths = pathsUnder(await readRegions());

function find(typed) {
  const search = normaliseSearch(typed);
  return paths
    .filter((path) => matchesPlace(search, path))
    .sort((one, other) => rankPlace(search, one) - rankPlace(search, other))
    .slice(0, 50)
    .map((path) => path.map(({ name }) => name).join());
}

it.each([
  "蜀山",
  "合肥蜀山",
  "安徽省,合肥市,蜀山区",
  "shushan",
  "shush",
  "HeFei",
  "ｈｅｆｅｉ",
  "anhui hefei",
  "hf",
  "hfss",
])("finds 蜀山区 by %s", (typed) => expect(find(typed)).toContain("安徽省,合肥市,蜀山区"));

it.each(
  Object.entries({
    chongqing: "重庆市",
    xiamen: "厦门市",
    "lu'an": "六安市",
    changsha: "长沙市",
    bengbu: "蚌埠市",
    dongguan: "东莞市",
    lvliang: "吕梁市",
    lüliang: "吕梁市",
    luliang: "吕梁市",
    huadu: "花都区",
    minhang: "闵行区",
    yueqing: "乐清市",
    leshan: "乐山市",
    xizang: "西藏",
    taiwan: "台湾省",
  }),
)("reads %s as %s", (typed, name) => expect(find(typed).join()).toContain(name));

it("keeps the likeliest places within the first 50", () => {
  expect(find("bj")[0]).toContain("北京市");
  expect(find("xian")).toContain("陕西省,西安市,雁塔区");
});

it.each(["zhongqing", "火星", " ", "蜀山合肥"])("finds nothing for '%s'", (typed) =>
  expect(find(typed)).toEqual([]),
);
