import { z } from "zod";
import { longestVideoSeconds, spansPerReport } from "./watch-rules";

const second = z.number().min(0).max(longestVideoSeconds);

export const watchReport = z.object({
  played: z
    .array(z.tuple([second, second]))
    .max(spansPerReport)
    .describe("The spans played, as [start, end] in seconds. The first report only starts the clock."),
  position: second,
  length: second.min(1).optional().describe("The video's length, which counts only for an HLS stream"),
});
export type WatchReport = z.infer<typeof watchReport>;

export const watching = z.object({
  percent: z.number().describe("The share credited, 0 to 100"),
  position: z.number().describe("The second to resume from"),
  length: z.number().describe("0 while it is unknown"),
  spans: z.array(z.tuple([z.number(), z.number()])).describe("What is credited"),
});
export type Watching = z.infer<typeof watching>;
