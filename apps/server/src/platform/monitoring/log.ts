import { DrizzleQueryError } from 'drizzle-orm';
import {
  type DestinationStream,
  type LevelWithSilent,
  type Logger,
  pino,
  stdTimeFunctions,
} from 'pino';

/** A failed query's message holds its parameters, and a driver's other fields can hold whole rows. */
function withoutData(error: unknown): unknown {
  if (error instanceof DrizzleQueryError) return withoutData(error.cause);
  if (!(error instanceof Error)) return undefined;
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: withoutData(cause) };
}

/**
 * JSON lines, on stderr. Pino's own stream would end the process when the log's disk is full, where
 * Node's loses the line and writes the next one.
 */
export function createLog(
  level: LevelWithSilent = 'warn',
  lines: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: withoutData },
    },
    lines,
  );
}
