// The comparisons that no transaction may wait for: those of large outputs, and all that run an app's
// own `compare`. Only the host whose result is compared waits for them.
import { type Attempt, outputsAgree, readWritten, withoutIgnored } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { appOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { LostFile } from '../../store/files/lost.ts';
import type { LoadedTask } from '../../store/loaded-task.ts';
import { type Conflict, reports } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { compareOutputs } from '../comparator/comparator.ts';
import type { Result } from './difference.ts';
import { conflictOf } from './disagreement.ts';

/** Whether `given`, the result of `attempt`, agrees with an earlier result of its task. */
export interface Question {
  readonly bag: BagRow;
  readonly task: LoadedTask;
  readonly attempt: Attempt;
  readonly given: Result;
  readonly earlierId: string;
}

export interface Finding {
  readonly agree: boolean;
  readonly conflict?: Conflict;
  /** How the app's `compare` failed. */
  readonly fault?: string;
  /** It failed slowly, so the two results may differ by no fault of their hosts. */
  readonly incomparable?: boolean;
  /** The storage has lost the app's `compare`. */
  readonly lacksComparator?: boolean;
}

/** What one request may waste on the failing calls of one bag's `compare`. */
const WASTED_MS = 1_000;
const SKIPPED = 'was skipped after failing slowly on other tasks';

/** Files are opaque, so no tolerance applies to them. */
export function haveSameFiles({ files: a }: Result, { files: b }: Result): boolean {
  if (!a || !b) return !a === !b;
  const isSame = (at: number): boolean =>
    a[at]?.name === b[at]?.name && a[at]?.hash === b[at]?.hash;
  return a.length === b.length && a.every((_, at) => isSame(at));
}

/** What comparing has found for one request's results. */
export class Findings {
  readonly #backend: Backend;
  /** By the report itself, since a request may hold two different ones for an attempt. */
  readonly #found = new Map<Result, Map<string, Finding>>();
  readonly #wastedMs = new Map<number, number>();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  of({ given, earlierId }: Question): Finding | undefined {
    return this.#found.get(given)?.get(earlierId);
  }

  /**
   * Answers questions until the time is up or the host has gone, and returns whether it answered any.
   * A result is never left half way, or one that needs several slow comparisons would never be heard.
   */
  async find(
    questions: readonly Question[],
    untilMs: number,
    signal: AbortSignal,
  ): Promise<boolean> {
    let hasAnswered = false;
    for (const question of questions) {
      const { given, earlierId } = question;
      const isBegun = this.#found.size === 0 || this.#found.keys().next().value === given;
      if (!isBegun && (signal.aborted || performance.now() > untilMs)) break;
      const finding = await this.#answer(question);
      this.#found.set(given, (this.#found.get(given) ?? new Map()).set(earlierId, finding));
      hasAnswered = true;
    }
    return hasAnswered;
  }

  async #answer(question: Question): Promise<Finding> {
    const { bag, task, given, earlierId } = question;
    const [stored] = await this.#backend.db
      .select({ output: reports.output, files: reports.files })
      .from(reports)
      .where(eq(reports.attemptId, earlierId));
    // Its bag has just been cleared away.
    if (!stored?.output) return { agree: false };
    const earlier = { ...stored, output: stored.output };
    const finding = haveSameFiles(earlier, given)
      ? await this.#compare(question, earlier)
      : { agree: false };
    return finding.agree
      ? finding
      : { ...finding, conflict: conflictOf(bag, task, earlier, given) };
  }

  async #compare({ bag, task, given }: Question, earlier: Result): Promise<Finding> {
    const a = withoutIgnored(earlier.output, bag.ignore);
    const b = withoutIgnored(given.output, bag.ignore);
    if (a === b) return { agree: true };
    const { comparatorHash } = appOf(bag, task.index);
    if (!comparatorHash)
      return { agree: outputsAgree(readWritten(a), readWritten(b), bag.tolerance) };

    const wastedMs = this.#wastedMs.get(bag.id) ?? 0;
    if (wastedMs >= WASTED_MS) return { agree: false, fault: SKIPPED, incomparable: true };
    const code = await this.#backend.files.readText(comparatorHash).catch((error) => {
      if (!(error instanceof LostFile)) throw error;
    });
    if (code === undefined) return { agree: false, lacksComparator: true };
    const { agree, fault, tookMs } = await compareOutputs(code, a, b);
    if (!fault) return { agree };
    this.#wastedMs.set(bag.id, wastedMs + tookMs);
    this.#backend.log.warn({ bagId: bag.id, taskIndex: task.index }, "An app's compare failed");
    return { agree, fault, incomparable: wastedMs + tookMs >= WASTED_MS };
  }
}
