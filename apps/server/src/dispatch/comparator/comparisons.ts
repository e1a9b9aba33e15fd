import type { Attempt } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { LostFile } from '../../store/files/lost.ts';
import { compareOutputs } from './comparator.ts';
import type { Finding } from './interpret.ts';

/** What one host's reports may waste on failing calls, while every other host waits. */
const WASTED_MS = 1_000;
/** Postgres ends a step that stays silent, and a long run of calls is not a hang. */
const SILENCE_MS = 5_000;
const SKIPPED: Finding = { agree: false, fault: 'was skipped after failing slowly on other tasks' };

/** The calls of apps' comparators in one transaction, and what went wrong in them. */
export class Comparisons {
  readonly #backend: Backend;
  readonly #tx: Db;
  #spokeAtMs = performance.now();
  readonly #wastedMs = new Map<string, number>();
  readonly #faults = new Map<string, string>();

  constructor(backend: Backend, tx: Db) {
    this.#tx = tx;
    this.#backend = backend;
  }

  /** Any other failure to read the comparator is left for `agree` to meet. */
  isLost(comparatorHash: string): Promise<boolean> {
    return this.#backend.files.readText(comparatorHash, this.#tx).then(
      () => false,
      (error) => error instanceof LostFile,
    );
  }

  /** `b` is the output of `attempt`, and `a` an earlier one of its task. */
  async agree(comparatorHash: string, attempt: Attempt, a: string, b: string): Promise<boolean> {
    const { id, bagId, hostId, taskIndex } = attempt;
    const key = `${bagId} ${hostId}`;
    const wastedMs = this.#wastedMs.get(key) ?? 0;
    const code = await this.#backend.files.readText(comparatorHash, this.#tx);
    if (performance.now() - this.#spokeAtMs > SILENCE_MS) {
      await this.#tx.execute(sql`select 1`);
      this.#spokeAtMs = performance.now();
    }
    const startMs = performance.now();
    const { agree, fault } = wastedMs < WASTED_MS ? await compareOutputs(code, a, b) : SKIPPED;
    if (fault) {
      const totalMs = wastedMs + performance.now() - startMs;
      this.#wastedMs.set(key, totalMs);
      attempt.incomparable ||= totalMs >= WASTED_MS;
      this.#faults.set(id, fault);
      this.#backend.log.warn({ bagId, taskIndex }, "An app's compare failed");
    }
    return agree;
  }

  /** Adds a failed call to the attempt's log, where the scientist will look. */
  annotate<Kept extends { attemptId: string; log?: string | null }>(report: Kept): Kept {
    const fault = this.#faults.get(report.attemptId);
    if (!fault) return report;
    const line = `The app's compare ${fault}, so this output counts as different.\n`;
    return { ...report, log: line + (report.log ?? '') };
  }
}
