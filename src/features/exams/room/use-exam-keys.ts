import { useEffect } from "react";
import { optionIndex } from "../paper";
import type { Choice } from "./choices";

interface Commands {
  choices: Choice[];
  choose: (choice: Choice) => void;
  step: (by: number) => void;
  toggleFlag: () => void;
}

/** Shortcuts, which stand aside while someone types, composes, or has a dialog open. */
export function useExamKeys({ choices, choose, step, toggleFlag }: Commands): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (
        (event.target as Element).matches("input[type=text], header *") ||
        document.querySelector("[role=dialog]")
      )
        return;
      const key = event.key.toUpperCase();
      const choice = choices[/^[A-Z]$/.test(key) ? optionIndex(key) : Number(key) - 1];
      if (key === "ARROWLEFT" || key === "ARROWRIGHT") step(key === "ARROWLEFT" ? -1 : 1);
      else if (choice) choose(choice);
      else if (key === "M") toggleFlag();
      else return;
      // An arrow would otherwise also move a radio group's choice.
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
