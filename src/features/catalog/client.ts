export {
  chapterUrl,
  levels,
  offeringKinds,
  offeringUrl,
  type CampRules,
  type ChapterDraft,
  type Level,
  type OfferingDraft,
  type OfferingKind,
} from "./offering";
