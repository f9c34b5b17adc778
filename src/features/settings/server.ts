export { changeSettings } from "./change-settings.server";
export { readIssuer, readSettings, readSiteNames } from "./read-settings.server";
export { settingsRoutes } from "./routes.server";
export { settings as settingsSchema } from "./schemas";
