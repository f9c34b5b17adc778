import { lazyInBrowser } from "~/ui/lazy-in-browser";

const load = (): Promise<typeof import("../form/application-dialog")> => import("../form/application-dialog");

/** The form brings Ant Design with it, so it is fetched only when someone is about to apply. */
export const ApplicationDialog = lazyInBrowser(async () => (await load()).ApplicationDialog);

export function preloadApplicationDialog(): void {
  load().catch(() => {});
}
