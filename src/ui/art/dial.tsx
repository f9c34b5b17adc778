import type { ReactElement } from "react";

const ticks = 40;

/** A countdown ring. `fraction` of its ticks, clockwise from the top, take the text's colour. */
export function Dial({ fraction }: { fraction: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 56 56" fill="none" strokeWidth={1.7} strokeLinecap="round">
      {Array.from({ length: ticks }, (_, index) => (
        <path
          key={index}
          d={index % 10 === 0 ? "M28 1.5V10" : "M28 1.5V7"}
          transform={`rotate(${(index * 360) / ticks} 28 28)`}
          stroke={index / ticks < fraction ? "currentColor" : "#CDD0D6"}
        />
      ))}
      <path d="M28 20v8l5 3" stroke="#0A1633" strokeLinejoin="round" />
    </svg>
  );
}
