export type { Settings, SiteLink } from "./schemas";
