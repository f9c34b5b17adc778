export { readIssuer, readSettings, readSiteName } from "./read-settings.server";
export { settingsRoutes } from "./routes.server";
