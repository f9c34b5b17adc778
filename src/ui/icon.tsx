import type { ReactElement } from "react";

const ring = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Outlines on a 24 px grid. */
const outlines = {
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 20 20",
  down: "M6 9.5l6 6 6-6",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  arrow: "M4.5 12h15M14 6.5l5.5 5.5-5.5 5.5",
  external: "M7 17 17 7M9.5 7H17v7.5",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M6 18 18 6",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  ring,
  done: `${ring}M8 12.5l2.7 2.7L16 9.5`,
  failed: `${ring}M9 9l6 6M9 15l6-6`,
  info: `${ring}M12 11.5V16M12 8v.2`,
  clock: `${ring}M12 7.5V12l3 2`,
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17v.2",
  voice: "M3 11v2M7.5 7.5v9M12 4v16M16.5 8v8M21 11v2",
  flag: "M6 21V4h12.5L15 8.5l3.5 4.5H6",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  retry: "M5 9a7.5 7.5 0 1 1-.4 4.5M4.5 4.5V9H9",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  company: "M3 20.5h18M5.5 20.5V4H14v16.5M14 9.5h4.5v11M8.5 8H11m-2.5 4H11m-2.5 4H11",
  campus: "M12 4.5 22 9l-10 4.5L2 9zM6.5 11.5V16c3 2.7 8 2.7 11 0v-4.5",
  lectern: "M3 4.5h18M5 4.5V15h14V4.5M12 15v3l-3.5 2.5M12 18l3.5 2.5M8.5 11.5 11 9l2 1.5L15.5 8",
};

export type IconName = keyof typeof outlines;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactElement {
  return <Outline path={outlines[name]} size={size} />;
}

export function Outline({ path, size }: { path: string; size: number }): ReactElement {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
    >
      <path d={path} />
    </svg>
  );
}
