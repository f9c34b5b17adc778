import type { ReactElement } from "react";
import { useMessages } from "~/platform/i18n/language";
import { Icon } from "~/ui/icon";
import type { ExerciseTest } from "../exercise";
import { findDifference } from "../find-difference";
import { exerciseLimits } from "../limits";
import { exerciseMessages } from "../messages";
import { isUnderWay, type Run, type TestResult } from "../python/run";
import { WithCode } from "./card-parts";
import styles from "./results.module.css";

const icons = { passed: "done", failed: "failed", unfinished: "ring" } as const;

function judge(result: TestResult | undefined): keyof typeof icons {
  if (!result) return "unfinished";
  return result.passed ? "passed" : "failed";
}

function summarise({ phase, error, results }: Run, say: typeof exerciseMessages.zh): string {
  if (phase === "timedOut") return say.timedOut(exerciseLimits.runSeconds);
  if (phase !== "finished") return say[phase];
  if (error) return say.codeFailed;
  const passed = results.filter((result) => result.passed).length;
  return passed === results.length ? say.allPassed(passed) : say.tally(passed, results.length - passed);
}

export function Results({ run, tests }: { run: Run | undefined; tests: ExerciseTest[] }): ReactElement {
  const say = useMessages(exerciseMessages);
  const listed = run && !isUnderWay(run) && !run.error && run.phase !== "unavailable";
  return (
    <div className={styles.results}>
      {/* There before the first run, or a screen reader would not announce it. */}
      <div role="status">
        {run && (
          <div className={styles.summary}>
            <b>{say.results}</b>
            <span>{summarise(run, say)}</span>
            <span className={styles.bars}>
              {tests.map((_, index) => (
                <i key={index} data-verdict={judge(run.results[index])} />
              ))}
            </span>
          </div>
        )}
      </div>
      {run?.error && (
        <div className={styles.row} data-verdict="failed">
          <samp className={styles.panel}>{run.error}</samp>
        </div>
      )}
      {listed && (
        <div role="list" aria-label={say.results}>
          {tests.map((test, index) => (
            <TestRow key={index} test={test} result={run.results[index]} />
          ))}
        </div>
      )}
      {run?.output && (
        <div className={styles.row}>
          <b>{say.output}</b>
          <samp className={styles.output} role="group" aria-label={say.output} tabIndex={0}>
            {run.output}
          </samp>
          {run.outputCut && say.outputCut}
        </div>
      )}
    </div>
  );
}

function TestRow({ test, result }: { test: ExerciseTest; result: TestResult | undefined }): ReactElement {
  const say = useMessages(exerciseMessages);
  const verdict = judge(result);
  return (
    <div role="listitem" className={styles.row} data-verdict={verdict}>
      <div className={styles.test}>
        <Icon name={icons[verdict]} size={20} />
        <span className={styles.name}>
          <WithCode text={test.name} />
        </span>
        <span className={styles.verdict}>{say.verdicts[verdict]}</span>
      </div>
      {result?.passed === false && <Failure test={test} result={result} />}
    </div>
  );
}

function Failure({ test, result }: { test: ExerciseTest; result: TestResult }): ReactElement {
  const say = useMessages(exerciseMessages);
  const [before, missing, after] = findDifference(test.expected, result.actual ?? test.expected);
  return (
    <div className={styles.failure}>
      <dl className={styles.panel}>
        <dt>{say.call}</dt>
        <dd>{test.call}</dd>
        <dt>{say.expected}</dt>
        <dd>
          {before}
          {missing && <mark>{missing}</mark>}
          {after}
        </dd>
        <dt>{result.error ? say.error : say.actual}</dt>
        <dd>{result.error ?? result.actual}</dd>
      </dl>
      {test.hint && (
        <div className={styles.hint}>
          <b>{say.hint}</b>
          <WithCode text={test.hint} />
        </div>
      )}
    </div>
  );
}
