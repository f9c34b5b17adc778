import { beforeAll, expect, test } from "vitest";
import { dataOf } from "../support/client";
import { collegeForTests } from "../support/college";

const college = collegeForTests();
let provinces;
beforeAll(async () => {
  provinces = dataOf(await college.visitor().get("/regions"));
});

const flatten = (regions) => regions.flatMap((region) => [region, ...flatten(region.districts)]);
const names = (regions) => regions.map(({ name }) => name);
const find = (name) => flatten(provinces).find((region) => region.name === name);

test("the provinces come in the specified order", () => {
  expect(
    names(provinces)
      .map((name) => name.slice(0, 2))
      .join(" "),
  ).toBe(
    "河南 广东 内蒙 黑龙 新疆 湖北 辽宁 山东 陕西 上海 贵州 重庆 安徽 福建 湖南 海南 江苏 青海 广西 宁夏 浙江 河北 香港 台湾 澳门 甘肃 四川 天津 江西 山西 北京 西藏 吉林 云南",
  );
});

test("every region has its fields, and a name that is its own among its siblings", () => {
  for (const region of flatten(provinces)) {
    expect(region.adcode).toMatch(/^\d{6}$/);
    expect(region.name).toMatch(/^[^,]+$/);
    expect(region.pinyin).toMatch(/^[a-z]+( [a-z]+)+$/);
    expect(region.center).toMatch(/^(\d{2,3}\.\d+,\d{1,2}\.\d+)?$/);
    if (region.level !== "province") expect(region.citycode).toMatch(/^\d{3,4}$/);
    expect(new Set(names(region.districts)).size).toBe(region.districts.length);
  }
  expect(find("蜀山区")).toMatchObject({
    adcode: "340104",
    citycode: "0551",
    level: "district",
    districts: [],
  });
});

test("only Tianjin, Hong Kong and Macau have a telephone code as provinces", () => {
  const coded = provinces.filter(({ citycode }) => citycode.length > 0);
  expect(coded.map(({ citycode }) => citycode)).toEqual(["852", "853", "022"]);
  expect(find("北京市").citycode).toEqual([]);
});

test("municipalities have groupings, and Taiwan has no children", () => {
  expect(names(find("北京市").districts)).toEqual(["北京城区"]);
  expect(names(find("上海市").districts)).toEqual(["上海城区"]);
  expect(names(find("重庆市").districts)).toEqual(["重庆城区", "重庆郊县"]);
  expect(find("北京城区")).toMatchObject({ level: "city", adcode: "110100", citycode: "010" });
  expect(find("台湾省").districts).toEqual([]);
});

test.each(["仙桃市", "神农架林区", "琼海市", "儋州市", "嘉峪关市", "东莞市", "中山市", "济源市"])(
  "%s lists its streets",
  (name) => {
    const { level, adcode, districts } = find(name);
    expect(level).toBe("city");
    expect(districts.length).toBeGreaterThan(2);
    for (const street of districts) expect(street).toMatchObject({ level: "street", adcode, districts: [] });
  },
);

test("every province and prefecture has a centre", () => {
  const large = flatten(provinces).filter(({ adcode, level }) => adcode.endsWith("00") && level !== "street");
  expect(names(large.filter(({ center }) => !center))).toEqual([]);
  expect(find("合肥市").center).toMatch(/^117\.\d+,31\.\d+$/);
});

test("the table is sent compressed, and not again to a caller who has it", async () => {
  const { headers } = await college.visitor().fetch("/proapi/regions");
  expect(headers.get("content-encoding")).toBe("gzip");
  const again = await college
    .visitor()
    .fetch("/proapi/regions", { headers: { "if-none-match": headers.get("etag") } });
  expect(again.status).toBe(304);
});
