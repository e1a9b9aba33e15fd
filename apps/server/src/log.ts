import { DrizzleQueryError } from 'drizzle-orm';
import { destination, type Logger, pino, stdSerializers } from 'pino';

/** JSON lines on stderr. A failed query's own message holds its parameters, which are users' data. */
export function createLog(): Logger {
  const err = (error: Error): unknown =>
    stdSerializers.err(error instanceof DrizzleQueryError ? (error.cause ?? error) : error);
  return pino({ base: undefined, serializers: { err } }, destination(2));
}
