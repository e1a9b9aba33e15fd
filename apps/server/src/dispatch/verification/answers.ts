import {
  type Attempt,
  type Claim,
  comparedResults,
  isHalting,
  outputsAgree,
  type Report,
  readWritten,
  withoutIgnored,
} from '@tabgrid/core';
import type { Admission } from '@tabgrid/engine';
import { runPrepared } from '../../platform/database/driver.ts';
import { appOf } from '../../store/apps.ts';
import type { LoadedTask } from '../../store/loaded-task.ts';
import type { Conflict } from '../../store/schema/schema.ts';
import { readSmallOutputs } from '../../store/sql/reports.ts';
import type { WorkingSet } from '../../store/working-set.ts';
import type { Result } from './difference.ts';
import { conflictOf } from './disagreement.ts';
import { type Finding, type Findings, haveSameFiles, type Question } from './findings.ts';

type ResultReport = Extract<Report, { outcome: 'result' }>;

/** Larger outputs are compared outside the transaction. */
const SMALL_BYTES = 8 * 1024;

/** Agreement within a tolerance is not transitive, so each answer is judged by its first result. */
function firstOfEachAnswer(results: readonly Attempt[]): Attempt[] {
  const firsts = new Map<number | null, Attempt>();
  for (const result of results.toSorted((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0))) {
    if (!firsts.has(result.answer)) firsts.set(result.answer, result);
  }
  return [...firsts.values()];
}

/** Sorts a task's outputs into answers, so that core can count votes without seeing them. */
export class Answers {
  /** The comparisons that are too slow for a transaction, and have not been made yet. */
  readonly questions: Question[] = [];
  readonly #set: WorkingSet;
  readonly #findingsOf: ReadonlyMap<number, Findings | undefined>;
  /** By attempt. */
  readonly #smallResults = new Map<string, Result>();
  /** What there is to tell the scientist of the result that was admitted last. */
  #notes: { conflict?: Conflict; fault?: string } = {};

  constructor(set: WorkingSet, findingsOf: ReadonlyMap<number, Findings | undefined>) {
    this.#set = set;
    this.#findingsOf = findingsOf;
  }

  /** Reads in one query what `admit` will need for these claims. */
  async preload(claims: readonly Claim[]): Promise<void> {
    const repeated = claims.filter(({ task }) => task.attempts.length > 1);
    const ids = repeated.flatMap(({ task }) => comparedResults(task).map(({ id }) => id));
    if (ids.length === 0) return;
    type Row = { id: string; output: string | null; files: string | null };
    const rows = await runPrepared<Row>(this.#set.tx, readSmallOutputs(ids, SMALL_BYTES));
    for (const { id, output, files } of rows) {
      if (output !== null)
        this.#smallResults.set(id, { output, files: JSON.parse(files ?? 'null') });
    }
  }

  admit(claim: Claim, given: ResultReport): Admission {
    const { task, attempt } = claim;
    this.#notes = {};
    if (task.attempts.length === 1) return { as: 'result', answer: 0 };
    const results = comparedResults(task);
    const firsts = firstOfEachAnswer(results);
    const found: Finding[] = [];
    let answer = Math.max(-1, ...firsts.map((first) => first.answer ?? 0)) + 1;
    for (const earlier of firsts) {
      const finding = this.#compare(claim, given, earlier);
      if (!finding) return { as: 'undecided' };
      if (finding.lacksComparator) return { as: 'unusable' };
      found.push(finding);
      if (!finding.agree) continue;
      answer = earlier.answer ?? 0;
      break;
    }

    const rivals = results.filter((result) => result.answer !== answer && !result.annulled);
    const rival = rivals.find(({ trusted }) => trusted) ?? rivals[0];
    if (rival) {
      const finding = this.#compare(claim, given, rival);
      if (!finding) return { as: 'undecided' };
      this.#notes.conflict = finding.conflict ?? {
        index: task.index,
        text: 'the outputs differed',
      };
    }
    this.#notes.fault = found.findLast(({ fault }) => fault)?.fault;
    attempt.incomparable ||= found.some(({ incomparable }) => incomparable);
    return { as: 'result', answer };
  }

  /** After core has heard the result that was admitted last. Returns its report as it is stored. */
  keep({ task, attempt }: Claim, report: ResultReport): ResultReport {
    const { conflict, fault } = this.#notes;
    const mayMeetAnother = task.attempts.length > 1;
    if (mayMeetAnother && report.output.length <= SMALL_BYTES) {
      this.#smallResults.set(attempt.id, report);
    }
    const bag = this.#set.bag(task.bagId);
    if (conflict && (!bag.unrepeatable || isHalting(bag))) bag.conflict = conflict;
    if (!fault) return report;
    const line = `The app's compare ${fault}, so this output counts as different.\n`;
    return { ...report, log: line + (report.log ?? '') };
  }

  #compare(
    { task, attempt }: Claim,
    given: Result,
    { id: earlierId }: Attempt,
  ): Finding | undefined {
    const bag = this.#set.bag(task.bagId);
    const earlier = this.#smallResults.get(earlierId);
    if (earlier && given.output.length <= SMALL_BYTES) {
      const differing = (): Finding => ({
        agree: false,
        conflict: conflictOf(bag, task as LoadedTask, earlier, given),
      });
      if (!haveSameFiles(earlier, given)) return differing();
      const [a, b] = [earlier, given].map(({ output }) => withoutIgnored(output, bag.ignore));
      if (a === b) return { agree: true };
      if (!appOf(bag, task.index).comparatorHash) {
        const agree = outputsAgree(
          readWritten(a as string),
          readWritten(b as string),
          bag.tolerance,
        );
        return agree ? { agree } : differing();
      }
    }
    const question = { bag, task: task as LoadedTask, attempt, given, earlierId };
    const finding = this.#findingsOf.get(attempt.hostId)?.of(question);
    if (!finding) this.questions.push(question);
    return finding;
  }
}
