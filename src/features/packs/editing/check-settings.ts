import type { OfferingDraft } from "~/features/catalog/client";
import { unprintableCharacters } from "~/features/certificates/server";
import type { ExamRules } from "~/features/exams/client";
import { invalidFields } from "~/platform/errors";
import { defineMessages, localise } from "~/platform/i18n/messages";
import { startFindings } from "~/platform/reading/faults";
import { writeSettings } from "../exporting/write-settings";
import { readSettings, type Settings } from "../reading/read-settings";
import { slug } from "../reading/value-rules";

// The reader's own words speak of a file's keys; these are the slips that a form lets through.
const messages = defineMessages({
  zh: {
    slug: (expected: string) => `地址应为${expected}`,
    dates: "日期先后有误：报名开始不能晚于报名截止，开营和报名都不能晚于结营",
    spans: {
      duration: "考试时长应在 1 秒到 1440 分钟之间",
      cooldown: "重考间隔应在 0 到 8760 小时之间",
      validFor: "证书有效期应在 1 到 600 个月之间",
    },
    unprintable: (characters: string) => `名称会印在证书上，而证书字体无法显示 ${characters}，请去掉`,
  },
  en: {
    slug: (expected) => `The address must be ${expected}`,
    dates: "The dates are out of order: sign-up opens before it closes, and nothing comes after the end",
    spans: {
      duration: "The duration must be from 1 second to 1440 minutes",
      cooldown: "The wait before a retake must be from 0 to 8760 hours",
      validFor: "A certificate must last from 1 to 600 months",
    },
    unprintable: (characters) =>
      `The title is printed on certificates, whose fonts cannot draw ${characters}`,
  },
});

/** The settings as an import would read them back. Throws each fault under the name of its key in college.yaml. */
export function checkSettings(offering: OfferingDraft, rules: ExamRules | undefined): Settings {
  if (slug.read(offering.slug) === undefined) {
    const message = { zh: messages.zh.slug(slug.expected.zh), en: messages.en.slug(slug.expected.en) };
    throw invalidFields([{ field: "slug", message }]);
  }
  const unprintable = offering.kind === "course" ? "" : unprintableCharacters(offering.title).join(" ");
  if (unprintable) {
    throw invalidFields([
      { field: "title", message: localise(messages, (say) => say.unprintable(unprintable)) },
    ]);
  }
  const text = writeSettings(offering, rules);
  const findings = startFindings();
  const settings = readSettings("college.yaml", text, { hasQuestions: false }, findings);
  if (settings && findings.faults.length === 0) return settings;
  throw invalidFields(
    findings.faults.map(({ line, reason, message }) => {
      const field = /\w+/.exec(text.split("\n")[(line ?? 1) - 1] ?? "")?.[0] ?? "";
      if (reason === "dates_out_of_order") return { field, message: localise(messages, (say) => say.dates) };
      // A file writes these with a unit, and the form as a plain number.
      const span = field as keyof typeof messages.en.spans;
      return {
        field,
        message: span in messages.en.spans ? localise(messages, (say) => say.spans[span]) : message,
      };
    }),
  );
}
