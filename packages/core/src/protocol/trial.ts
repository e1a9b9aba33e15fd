// What `tabgrid try` asks of its page.
import type { BagBrief, Report } from './host.ts';

export interface Trial {
  bag: BagBrief;
  index: number;
  /** JSON text. */
  input: string;
  /** From `parentsTextOf`, for a task that has parents. */
  parentsText?: string;
}

/** As the server gives parents to a host: their outputs by id, and then their inputs. */
export function parentsTextOf(
  parents: readonly { id: string; input: string; output: string }[],
): string | undefined {
  if (parents.length === 0) return undefined;
  const outputs = parents.map(({ id, output }) => `${JSON.stringify(id)}:${output}`);
  return `{${outputs.join()}}\n[${parents.map(({ input }) => input).join()}]`;
}

/**
 * - `fresh`: in a new worker.
 * - `used`: in the last run's worker, saving checkpoints however short the task is.
 * - `resumed`: in a new worker, from one of those checkpoints if there is one.
 */
export type TrialStart = 'fresh' | 'used' | 'resumed';

export interface TrialRun {
  report: Exclude<Report, { outcome: 'released' }>;
  /** The step of the checkpoint that it started from. */
  resumedAt?: number;
}

export interface TrialPage {
  /** Rejects when the sandbox or a file cannot be loaded. */
  run(trial: Trial, start: TrialStart): Promise<TrialRun>;
  /** Part of a result file of the latest run. */
  read(hash: string, start: number, end: number): Promise<Uint8Array>;
}
