import {
  type Attempt,
  type Claim,
  isHalting,
  outputsAgree,
  resultsOf,
  type SizedFile,
  withoutIgnored,
} from '@tabgrid/core';
import { and, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { appOf } from '../../store/apps.ts';
import { reports } from '../../store/schema/schema.ts';
import type { LoadedTask } from '../../store/task-set.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';
import type { Comparisons } from '../comparator/comparisons.ts';
import type { Result as Compared } from './difference.ts';
import { conflictOf } from './disagreement.ts';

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
  /** The bags whose apps were found in this step not to repeat themselves. */
  readonly halted = new Set<BagRow>();
  readonly #set: WorkingSet;
  readonly #comparisons: Comparisons;
  readonly #outputs = new Map<string, Result>();
  readonly #lostComparators = new Set<string | null>();

  constructor(set: WorkingSet, comparisons: Comparisons) {
    this.#set = set;
    this.#comparisons = comparisons;
  }

  /** Reads in one query what `of` will need for these claims. */
  async preload(claims: readonly Claim[]): Promise<void> {
    for (const hash of new Set(claims.map((claim) => this.#comparatorOf(claim)))) {
      if (hash && (await this.#comparisons.isLost(hash))) this.#lostComparators.add(hash);
    }
    const ids = claims.flatMap(({ task }) => resultsOf(task).map((result) => result.id));
    if (ids.length === 0) return;
    const small = sql`octet_length(${reports.output}) <= ${PRELOAD_BYTES}`;
    for (const result of await this.#read(ids, small)) this.#outputs.set(result.id, result);
  }

  /** False if `of` might need a comparator that the server has lost. */
  canJudge(claim: Claim): boolean {
    const lost = this.#lostComparators;
    return (
      lost.size === 0 || !lost.has(this.#comparatorOf(claim)) || resultsOf(claim.task).length === 0
    );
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

  /** After core has heard a result: keeps where it differs from an earlier one, for the scientist. */
  async noteConflict({ task, attempt }: Claim): Promise<void> {
    const bag = this.#set.bag(task.bagId);
    const rivals = resultsOf(task).filter(({ answer }) => answer !== attempt.answer);
    const rival = rivals.find(({ trusted }) => trusted) ?? rivals[0];
    if (!rival || (bag.unrepeatable && !isHalting(bag))) return;
    if (isHalting(bag)) this.halted.add(bag);
    const earlier = this.#outputs.get(rival.id) ?? (await this.#read([rival.id]))[0];
    const given = this.#outputs.get(attempt.id);
    bag.conflict = conflictOf(bag, task as LoadedTask, earlier as Compared, given as Compared);
  }

  #comparatorOf({ task }: Claim): string | null {
    return appOf(this.#set.bag(task.bagId), task.index).comparatorHash;
  }

  async #agree(attempt: Attempt, first: string, second: string): Promise<boolean> {
    const bag = this.#set.bag(attempt.bagId);
    const [a, b] = [withoutIgnored(first, bag.ignore), withoutIgnored(second, bag.ignore)];
    if (a === b) return true;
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
