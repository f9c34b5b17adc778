import type { ReactElement } from "react";
import { Icon, Outline } from "~/ui/icon";
import type { Benefit, Track } from "../programme";

const outlines: Record<Benefit | "developer" | "chat", string> = {
  developer: "M7.5 7.5 3 12l4.5 4.5M16.5 7.5 21 12l-4.5 4.5M13.5 5l-3 14",
  identity:
    "M6 9a6 6 0 1 0 12 0A6 6 0 1 0 6 9M9.8 9a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0M8.5 14l-1 7 4.5-2.2 4.5 2.2-1-7",
  conference: "M3 6.5h18V10a2 2 0 0 0 0 4v3.5H3V14a2 2 0 0 0 0-4zM15.5 6.5V8m0 3v2m0 3v1.5M8 10.5h4m-4 3h3",
  gifts:
    "M3.5 8.5h17V12h-17zM5.5 12v8.5h13V12M12 8.5v12M12 8.5C7 8.5 6.5 3.5 9.2 3.5 11 3.5 12 6 12 8.5c0-2.5 1-5 2.8-5 2.7 0 2.2 5-2.8 5",
  beta: "M9 3.5h6M10 3.5v6L5 18.5a1.4 1.4 0 0 0 1.2 2h11.6a1.4 1.4 0 0 0 1.2-2l-5-9v-6M7.2 15h9.6",
  resources: "M12 3.5 21 8l-9 4.5L3 8zM3 12l9 4.5 9-4.5M3 16l9 4.5 9-4.5",
  academic: "M12 6.5C10 4.5 6.5 4.3 3 5v13.5c3.5-.7 7-.5 9 1.5 2-2 5.5-2.2 9-1.5V5c-3.5-.7-7-.5-9 1.5V20",
  chat: "M4 4.5h16V17h-8.5L7.5 20.5V17H4zM9 10v1.5m3-3.5v5.5m3-4V12",
};

const shared = { teacher: "lectern", student: "campus", enterprise: "company" } as const;

/** This page's own icons, which the rest of the site need not load. */
export function ProgrammeIcon({
  name,
  size,
}: {
  name: Benefit | Track | "chat";
  size: number;
}): ReactElement {
  if (name in shared) return <Icon name={shared[name as keyof typeof shared]} size={size} />;
  return <Outline path={outlines[name as keyof typeof outlines]} size={size} />;
}
