import { defineFields, type FormDefinition, type FormValues } from "~/features/applications/client";
import { localise } from "~/platform/i18n/messages";
import { formMessages } from "./form-messages";
import { reviewDays, tracks, type Track } from "./programme";

/** Where each type of applicant's `material` and attachments are sent. */
const ownFields: Record<Track, { material: string; attachments: string }> = {
  developer: { material: "developerQualification", attachments: "developerAttachment" },
  teacher: { material: "teacherQualification", attachments: "teacherAttachment" },
  student: { material: "studentQualification", attachments: "studentAttachment" },
  enterprise: { material: "companyTrainingCase", attachments: "companyAttachment" },
};

const trackOf = (values: FormValues): Track =>
  tracks.find((track) => track === values.applicationType) ?? "developer";
const is = (track: Track) => (values: FormValues) => values.applicationType === track;
const hasMedia = (values: FormValues): boolean => values.hasMediaChannel === "yes";
const inAnOrganization = ({ developerIdentity }: FormValues): boolean =>
  developerIdentity === "employed" || developerIdentity === "entrepreneur";

export const evangelistForm: FormDefinition = {
  name: "evangelist",
  title: localise(formMessages, (say) => say.title),
  categoryField: "applicationType",
  reviewDays,
  statusPath: "/evangelist/application",
  fields: defineFields(formMessages, {
    name: { kind: "text", max: 50, hint: () => localise(formMessages, (say) => say.nameHint) },
    email: { kind: "email", max: 50 },
    wechatId: { kind: "text", max: 50, checkOnBlur: true },
    location: { kind: "region" },

    applicationType: { kind: "choice" },
    developerIdentity: { kind: "choice", shownWhen: is("developer") },
    organizationName: { kind: "text", max: 50, shownWhen: inAnOrganization },
    developmentYears: { kind: "choice", shownWhen: is("developer") },
    university: { kind: "text", max: 50, shownWhen: is("teacher") },
    collegeAndMajor: { kind: "text", max: 50, shownWhen: is("teacher") },
    school: { kind: "text", max: 50, shownWhen: is("student") },
    major: { kind: "text", max: 50, shownWhen: is("student") },
    companyName: { kind: "text", max: 99, shownWhen: is("enterprise") },
    companyBusiness: { kind: "text", max: 50, shownWhen: is("enterprise") },
    selfIntroduction: { kind: "longText", max: 2000 },
    material: {
      kind: "longText",
      max: 2000,
      hint: (values) => localise(formMessages, (say) => say.materialHints[trackOf(values)]),
      sentAs: (values) => ownFields[trackOf(values)].material,
    },
    uploadFile: { kind: "attachments", sentAs: (values) => ownFields[trackOf(values)].attachments },

    hasMediaChannel: { kind: "choice", initial: "yes" },
    mediaChannelTypes: { kind: "choices", shownWhen: hasMedia },
    mediaAccountName: { kind: "text", max: 50, shownWhen: hasMedia },
    fansCount: { kind: "text", max: 50, shownWhen: hasMedia },
    participationMethods: { kind: "choices" },
    expectedSupport: { kind: "longText", max: 2000 },
  }),
};
