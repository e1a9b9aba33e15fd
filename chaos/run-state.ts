/** What the actors of one run share, and what the audit holds the database to. */
export class RunState {
  /** Of every server process, running or not. */
  urls: string[] = [];
  /** The administrator's. */
  token = '';
  /** Faults stop for the end of the run, which must then finish. */
  healed = false;
  over = false;
  readonly figures: Record<string, number> = {};
  readonly problems: string[] = [];
  /** What each server process had last logged, if the faults ended in a problem. */
  logs: string[] = [];
  /** By attempt: the output that the server acknowledged. */
  readonly acknowledged = new Map<string, string>();
  readonly failedOnce = new Set<number>();
  /** Hosts that never report a wrong result of their own making. */
  readonly honestHosts = new Set<number>();

  count(what: string): void {
    this.figures[what] = (this.figures[what] ?? 0) + 1;
  }
}

/** A task adds n + step for each step from 1 to `STEPS`. */
export const STEPS = 4;
export const APP = 'export default ({ n }) => 4 * n + 10;';
export const rightOutput = (n: number): number => 4 * n + 10;
