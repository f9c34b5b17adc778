export { isPlace } from "./is-place.server";
export { regionRoutes } from "./routes.server";
