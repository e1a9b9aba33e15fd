import { type Attempt, type Claim, outputsAgree, resultsOf, type SizedFile } from '@tabgrid/core';
import { and, type SQL, sql } from 'drizzle-orm';
import type { Comparisons } from '../comparator/comparisons.ts';
import { isAnyOf } from '../database/bulk.ts';
import { reports } from '../database/schema.ts';
import type { WorkingSet } from '../store/working-set.ts';
import { appOf } from '../workflows/reducer.ts';

interface Result {
  output: string | null;
  files?: SizedFile[] | null;
}

const listOf = ({ files }: Result): string =>
  JSON.stringify(files?.map(({ name, hash }) => [name, hash]));

/** Larger outputs are read one at a time, when they are compared. */
const PRELOAD_BYTES = 8 * 1024;

/** Sorts a task's outputs into answers, so that core can count votes without seeing them. */
export class Answers {
  readonly #set: WorkingSet;
  readonly #comparisons: Comparisons;
  readonly #outputs = new Map<string, Result>();

  constructor(set: WorkingSet, comparisons: Comparisons) {
    this.#set = set;
    this.#comparisons = comparisons;
  }

  /** Reads in one query what `of` will need for these claims. */
  async preload(claims: readonly Claim[]): Promise<void> {
    const ids = claims.flatMap(({ task }) => resultsOf(task).map((result) => result.id));
    if (ids.length === 0) return;
    const small = sql`octet_length(${reports.output}) <= ${PRELOAD_BYTES}`;
    for (const result of await this.#read(ids, small)) this.#outputs.set(result.id, result);
  }

  /** The answer of the earlier result that this one agrees with, or a new one. */
  async of({ task, attempt }: Claim, given: Result & { output: string }): Promise<number> {
    this.#outputs.set(attempt.id, given);
    // Agreement within a tolerance is not transitive, so each answer is judged by its first result.
    const firsts = new Map<number | null, Attempt>();
    for (const result of resultsOf(task).sort((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0))) {
      if (!firsts.has(result.answer)) firsts.set(result.answer, result);
    }
    for (const [answer, { id }] of firsts) {
      const earlier = this.#outputs.get(id) ?? (await this.#read([id]))[0];
      // Files are opaque, so no tolerance applies to them.
      if (!earlier?.output || listOf(earlier) !== listOf(given)) continue;
      if (await this.#agree(attempt, earlier.output, given.output)) return answer ?? 0;
    }
    return firsts.size;
  }

  async #agree(attempt: Attempt, a: string, b: string): Promise<boolean> {
    if (a === b) return true;
    const bag = this.#set.bag(attempt.bagId);
    const { comparatorHash } = appOf(bag, attempt.taskIndex);
    if (comparatorHash) return this.#comparisons.agree(comparatorHash, attempt, a, b);
    return outputsAgree(JSON.parse(a), JSON.parse(b), bag.tolerance);
  }

  #read(ids: string[], where?: SQL): Promise<(Result & { id: string })[]> {
    return this.#set.tx
      .select({ id: reports.attemptId, output: reports.output, files: reports.files })
      .from(reports)
      .where(and(isAnyOf(reports.attemptId, ids), where));
  }
}
