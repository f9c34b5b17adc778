export type { SiteLink } from "./schemas";
