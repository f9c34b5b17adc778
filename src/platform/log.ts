import { pino, destination, stdTimeFunctions, type Logger } from "pino";
import type { Config } from "./config/config";

export type { Logger };

/** One JSON object a line, on standard error. */
export function createLog(config: Config): Logger {
  return pino(
    {
      level: config.LOG_LEVEL,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination({ dest: 2, sync: false }),
  );
}

/** A failed query's own message lists its parameters, which may be personal; its cause does not. */
export function rootCause(error: unknown): Error {
  if (!(error instanceof Error)) return new Error(String(error));
  if (error instanceof AggregateError && !error.message) return rootCause(error.errors[0]);
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

function describeError(error: unknown): { message: string; stack?: string } {
  const { message, stack } = rootCause(error);
  return { message, stack };
}
