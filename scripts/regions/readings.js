import { customPinyin, pinyin } from "pinyin-pro";

// Place names keep readings that their characters have lost elsewhere.
customPinyin({
  都: "du",
  六安: "lu an",
  六合: "lu he",
  民乐: "min le",
  乐清: "yue qing",
  乐亭: "lao ting",
  什邡: "shi fang",
  单县: "shan xian",
  塘厦: "tang xia",
  吴堡: "wu bu",
  红寺堡: "hong si bu",
  宕昌: "tan chang",
  尉犁: "yu li",
  繁峙: "fan shi",
  曾都: "zeng du",
  洪洞: "hong tong",
  浚县: "xun xian",
  泌阳: "bi yang",
  涌镇: "chong zhen",
  涡阳: "guo yang",
  中牟: "zhong mu",
  牟定: "mou ding",
  歙县: "she xian",
  畜禽: "xu qin",
  称多: "chen duo",
  筠连: "jun lian",
  莞城: "guan cheng",
  蔚县: "yu xian",
  蚌山: "beng shan",
  闵行: "min hang",
  调兵山: "diao bing shan",
  调楼: "diao lou",
  重兴: "chong xing",
  黄陂: "huang pi",
  万柏林: "wan bai lin",
  大埔: "da bu",
});

/** Toneless syllables between spaces, with v for ü as on a keyboard. */
export function readingOf(name) {
  return pinyin(name.replace(/\P{Script=Han}/gu, ""), { toneType: "none", v: true });
}
