import { localise } from "~/platform/i18n/messages";
import { duration } from "../reading/time-rules";
import { text, type Rule } from "../reading/value-rules";
import { videoLimits } from "./limits";
import { videoExpectations } from "./messages";

export interface VideoSettings {
  video?: string;
  subtitles?: string[];
  videoLength?: number;
  videoHosts?: string[];
}

const address = text(videoLimits.addressLength);

function addresses(limit: number): Rule<string[]> {
  return {
    expected: localise(videoExpectations, (say) => say.list(limit)),
    read(value) {
      const items = [value].flat().map(address.read);
      return items.length <= limit && items.every((item) => item !== undefined) ? items : undefined;
    },
  };
}

/** The keys of a chapter's front matter that describe its video. */
export const videoRules = {
  video: address,
  subtitles: addresses(videoLimits.subtitleFiles),
  videoLength: duration("1s", `${videoLimits.hours}h`),
  videoHosts: addresses(videoLimits.hosts),
};
