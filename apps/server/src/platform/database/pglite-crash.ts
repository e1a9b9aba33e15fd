// When Postgres panics or exits within a query, PGlite swallows the exception and calls the dead
// program again, for ever: https://github.com/electric-sql/pglite/issues/1058.
import type { PGlite } from '@electric-sql/pglite';

/** The status with which PGlite's Postgres leaves its main loop after an ordinary error. */
const ORDINARY_ERROR = 100;

/** Keeps Postgres's own words for why it stops, since the exception says only that it did. */
export class CrashWatch {
  #lastWords: string | undefined;

  /** For each line of Postgres's log. Other lines may hold a query's values, and are dropped. */
  hear(line: string): void {
    this.#lastWords ??= /^[^"]*?\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  }

  reasonFor(error: unknown): string {
    return this.#lastWords ?? (error as Error).message ?? String(error);
  }

  /** `halt` must end the thread, because PGlite would swallow whatever it threw. */
  watch({ Module: postgres }: PGlite, halt: (reason: string) => void): void {
    const runOnce = postgres._PostgresMainLoopOnce;
    postgres._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        if ((error as { status?: number }).status !== ORDINARY_ERROR) halt(this.reasonFor(error));
        throw error;
      }
    };
  }
}
