import { fnv1a } from "./hash";

const primary = "#1B44C8";

export const topicColours: ReadonlyMap<string, string> = new Map([
  ["语音技术", primary],
  ["大模型", "#0B6566"],
  ["机器学习", "#9A3F1C"],
  ["计算机视觉", "#8E2A52"],
  ["智能体", "#22335E"],
  ["编程基础", "#44611B"],
]);

/** A tag that is not one of the six topics borrows one of their colours, always the same one. */
export function topicColour(tag: string | undefined): string {
  if (!tag) return primary;
  return topicColours.get(tag) ?? [...topicColours.values()][fnv1a(tag) % topicColours.size] ?? primary;
}
