import type { ExerciseTest } from "../exercise";
import { exerciseLimits } from "../limits";
import { advance, isUnderWay, newRun, type Run, type RunEvent } from "./run";

/** One interpreter serves the page, and is kept between runs because it takes seconds to start. */
let worker: Worker | undefined;
let stopCurrent: (() => void) | undefined;

/** Starts a run, in place of any other, and returns the way to stop it. */
export function runPython(code: string, tests: ExerciseTest[], onChange: (run: Run) => void): () => void {
  stopCurrent?.();
  const { port1: replies, port2 } = new MessageChannel();
  let run = newRun;
  let timer: number | undefined;
  let frame: number | undefined;

  function report(event: RunEvent): void {
    if (!isUnderWay(run)) return;
    run = advance(run, event);
    if (event.type === "running") {
      timer = window.setTimeout(() => report({ type: "timedOut" }), exerciseLimits.runSeconds * 1000);
    } else if (!isUnderWay(run)) {
      clearTimeout(timer);
      replies.close();
      // Ending the worker is the only way to interrupt it without cross-origin isolation.
      if (run.phase !== "finished") {
        worker?.terminate();
        worker = undefined;
      }
    }
    // A loop that prints sends thousands of events, and a render for each would hold up the stop button.
    if (event.type === "output") frame ??= requestAnimationFrame(show);
    else show();
  }

  function show(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    onChange(run);
  }

  onChange(run);
  replies.onmessage = ({ data }: MessageEvent<string>) => report(JSON.parse(data) as RunEvent);
  try {
    worker ??= new Worker("/python/worker.js", { type: "module" });
    worker.onerror = () => report({ type: run.phase === "loading" ? "unavailable" : "crashed" });
    worker.postMessage(JSON.stringify({ code, tests }), [port2]);
  } catch {
    report({ type: "unavailable" });
  }
  return (stopCurrent = () => report({ type: "stopped" }));
}
