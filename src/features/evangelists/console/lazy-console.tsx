import { lazyInBrowser } from "~/ui/lazy-in-browser";
import { Skeleton } from "~/ui/states";

export const EvangelistConsole = lazyInBrowser(
  async () => (await import("./member-table")).MemberTable,
  <Skeleton height={480} />,
);
