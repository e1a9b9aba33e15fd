// What `tabgrid try` asks of its page.
import type { BagBrief, Report } from './host.ts';

export interface Trial {
  bag: BagBrief;
  index: number;
  /** JSON text. */
  input: string;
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
