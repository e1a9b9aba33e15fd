// What each core did, for a Gantt chart. Each millisecond of a task is credited to exactly one span:
// the one that the accepted result descends from. All other work of the bag is its waste.
import { type Attempt, type Checkpoint, type Claim, isFinal } from '@tabgrid/core';
import { group } from 'd3-array';
import { START_MS } from './agenda.ts';
import { RIGHT } from './conduct.ts';

/** Work that is in an accepted result. `wrong` is such a result that is wrong. */
export const USED = ['result', 'handed-over', 'wrong'] as const;
/** `left` is work that no checkpoint saved, and `refuted` a wrong result that was not accepted. */
export const WASTED = ['check', 'cancelled', 'left', 'error', 'refuted'] as const;
export type Outcome = (typeof USED)[number] | (typeof WASTED)[number] | 'rival';

/** Time on one core that had one outcome, in seconds from the start. */
export interface Span {
  readonly lane: number;
  readonly task: number;
  readonly start: number;
  readonly end: number;
  /** In seconds at speed 1. */
  readonly work: number;
  /** It continued from another attempt's checkpoint. */
  readonly resumed: boolean;
  readonly outcome: Outcome;
}

export type Ending = 'finished' | 'cancelled' | 'left';

/** An attempt's unbroken time on a core. */
export interface Stint {
  readonly lane: number;
  readonly claim: Claim;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly ending: Ending;
  /** How much of its task was done at its start and at its end, at speed 1. */
  readonly fromMs: number;
  readonly toMs: number;
  /** On a broken host, this is more than the task gained. */
  readonly workedMs: number;
}

/** A checkpoint's progress is a quotient, so the work that it stands for is not exact. */
const ROUNDING_MS = 1e-3;

function wasteOf({ claim: { attempt }, ending }: Stint): Outcome {
  if (ending === 'finished' && attempt.state === 'error') return 'error';
  if (ending === 'finished' && attempt.state === 'finished')
    return attempt.answer === RIGHT ? 'check' : 'refuted';
  if (attempt.state === 'checked' || attempt.course?.marks.length) return 'check';
  return ending === 'left' || attempt.state === 'released' ? 'left' : 'cancelled';
}

function useOf({ claim: { task, attempt }, ending }: Stint): Outcome {
  if (attempt.id !== task.decidedBy || ending !== 'finished') return 'handed-over';
  return attempt.answer === RIGHT ? 'result' : 'wrong';
}

/** The part of a stint between two amounts of its work. */
function spanOf(stint: Stint, outcome: Outcome, fromMs = 0, toMs = stint.workedMs): Span {
  const { lane, claim, startedAt, endedAt, workedMs } = stint;
  const seconds = (share: number): number =>
    (startedAt + share * (endedAt - startedAt) - START_MS) / 1000;
  return {
    lane,
    task: claim.task.index,
    start: seconds(fromMs > 0 ? fromMs / workedMs : 0),
    end: seconds(toMs < workedMs ? toMs / workedMs : 1),
    work: (toMs - fromMs) / 1000,
    resumed: claim.attempt.start !== null,
    outcome,
  };
}

export class Trace {
  readonly #stints: Stint[] = [];
  /** By a checkpoint's id, the attempt that saved it. */
  readonly #savers = new Map<string, Attempt>();

  add(stint: Stint): void {
    if (stint.startedAt >= stint.endedAt) return;
    // When the bag ends, its hosts leave before they hear that their copies are cancelled.
    const isCancelled = stint.ending === 'left' && isFinal(stint.claim.task);
    this.#stints.push(isCancelled ? { ...stint, ending: 'cancelled' } : stint);
  }

  addCheckpoint({ id }: Checkpoint, attempt: Attempt): void {
    if (!this.#savers.has(id)) this.#savers.set(id, attempt);
  }

  /** Walks back from the accepted result to the task's beginning, and notes each stint's part in it. */
  #credit(stints: readonly Stint[], taskMs: number, usedMs: Map<Stint, number>): void {
    const { task } = (stints[0] as Stint).claim;
    let heir = task.attempts.find(({ id }) => id === task.decidedBy);
    for (let lackingMs = taskMs; lackingMs > ROUNDING_MS; ) {
      const reaching = stints.filter(
        ({ fromMs, toMs }) => fromMs < lackingMs - ROUNDING_MS && toMs > lackingMs - ROUNDING_MS,
      );
      const saver = heir?.start && this.#savers.get(heir.start.id);
      const stint =
        reaching.findLast(({ claim }) => claim.attempt === heir) ??
        reaching.findLast(({ claim }) => claim.attempt === saver) ??
        reaching[0];
      if (!stint) return;
      usedMs.set(stint, lackingMs - stint.fromMs);
      lackingMs = stint.fromMs;
      heir = stint.claim.attempt;
    }
  }

  /** Call this once the bag is done. `workMs` has its tasks' sizes. */
  spans(bagId: number, workMs: Float64Array): Span[] {
    const isOwn = ({ claim }: Stint): boolean => claim.task.bagId === bagId;
    const usedMs = new Map<Stint, number>();
    const ofTasks = group(this.#stints.filter(isOwn), ({ claim }) => claim.task.index);
    for (const [index, stints] of ofTasks) this.#credit(stints, workMs[index] ?? 0, usedMs);

    return this.#stints.flatMap((stint) => {
      if (!isOwn(stint)) return spanOf(stint, 'rival');
      const ms = usedMs.get(stint);
      if (ms === undefined) return spanOf(stint, wasteOf(stint));
      if (ms > stint.workedMs - ROUNDING_MS) return spanOf(stint, useOf(stint));
      return [spanOf(stint, 'handed-over', 0, ms), spanOf(stint, wasteOf(stint), ms)];
    });
  }
}
