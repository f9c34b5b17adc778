import type { ReactElement } from "react";
import { Checklist } from "~/features/first-run/client";
import { OverviewConsole } from "~/features/overview/client";

export function FirstScreen(): ReactElement {
  return (
    <Checklist>
      <OverviewConsole />
    </Checklist>
  );
}
