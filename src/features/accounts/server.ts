import { adminRoutes } from "./routes/admin.server";
import { linkRoutes } from "./routes/links.server";
import { loginRoutes } from "./routes/login.server";

export { ensureAdministrator, makeAdministrator } from "./first-administrator.server";
export { email as emailSchema } from "./schemas";
export { authenticate, purgeLoginsJob } from "./sessions.server";

export const accountRoutes = [...loginRoutes, ...linkRoutes, ...adminRoutes];
