export interface TestResult {
  passed: boolean;
  /** The `repr` of the value, unless the call raised `error`. */
  actual?: string;
  error?: string;
}

type Phase = "loading" | "running" | "finished" | "stopped" | "timedOut" | "crashed" | "unavailable";

export type RunEvent =
  | { type: Phase }
  | { type: "output"; text: string; cut: boolean }
  | { type: "error"; text: string }
  | { type: "result"; result: TestResult };

export interface Run {
  phase: Phase;
  /** In the tests' order. A run that ends early has fewer results than tests. */
  results: TestResult[];
  output: string;
  outputCut: boolean;
  /** Raised by the code itself, before any test. */
  error?: string;
}

export const newRun: Run = { phase: "loading", results: [], output: "", outputCut: false };

export function isUnderWay({ phase }: Run): boolean {
  return phase === "loading" || phase === "running";
}

export function advance(run: Run, event: RunEvent): Run {
  switch (event.type) {
    case "output":
      return { ...run, output: run.output + event.text, outputCut: event.cut };
    case "error":
      return { ...run, error: event.text };
    case "result":
      return { ...run, results: [...run.results, event.result] };
    default:
      return { ...run, phase: event.type };
  }
}
